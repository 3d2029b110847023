// Words for the parts of a game.

/** @import { Game, Side } from "./api.js" */

/** @type {Side[]} */
export const SIDES = ["PLAYER_X", "PLAYER_O"];

/** @type {Record<string, string>} */
export const BOARD_TITLES = { classic: "Classic", ultimate: "Ultimate", gomoku: "Gomoku" };

// prettier-ignore
const SMALL_BOARDS = [
  "top left", "top", "top right",
  "left", "centre", "right",
  "bottom left", "bottom", "bottom right",
];

/** @type {(side: string) => string} */
export const letterOf = (side) => side.slice(-1);

/** @type {(game: Game, side: string) => string} */
export const nameOf = (game, side) => (side === "PLAYER_X" ? game.user_name1 : game.user_name2);

/** @type {(column: number) => string} */
export const columnName = (column) => String.fromCharCode("a".charCodeAt(0) + column);

/** @type {(game: Game, position: number) => string} */
export const squareName = (game, position) =>
  columnName(position % game.width) + (Math.floor(position / game.width) + 1);

/** @type {(game: Game) => string} */
export const boardTitle = (game) =>
  BOARD_TITLES[game.board_type] ?? `${game.width} × ${game.height}, ${game.k} in a row`;

/** @type {(game: Game) => string} */
export const paceOf = (game) =>
  game.mode === "competitive" ? `${game.seconds} seconds a move` : "no clock";

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * The side that the game's message is about, if any.
 * @type {(game: Game) => Side | ""}
 */
export const sideInFront = (game) => (game.game_over ? game.winner : game.current_player);

/**
 * Which of Ultimate's small boards a square lies in.
 * @type {(position: number) => number}
 */
export const smallBoardOf = (position) =>
  3 * Math.floor(position / 27) + Math.floor((position % 9) / 3);

/** @type {(game: Game) => number[]} */
export const openBoards = (game) =>
  game.small_boards?.length ? [...new Set(game.legal.map(smallBoardOf))] : [];

/** @type {(result: string) => string} */
const resultName = (result) => (result === "DRAW" ? "drawn" : `won by ${letterOf(result)}`);

/**
 * @param {Game} game
 * @param {number} position
 */
export function describeSquare(game, position) {
  const result = game.small_boards?.[smallBoardOf(position)];
  return [
    squareName(game, position),
    letterOf(game.board[position]) || "empty",
    result && `board ${resultName(result)}`,
    game.moves.at(-1) === position && "last move",
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * Where the next move must go in Ultimate, and nothing on other boards.
 * @param {Game} game
 */
export function whereToPlay(game) {
  const open = openBoards(game);
  if (open.length === 0) return "";
  return open.length === 1
    ? `Play in the ${SMALL_BOARDS[open[0]]} board`
    : "Play in any open board";
}

/**
 * @param {Game} before
 * @param {Game} game
 */
export function describeChange(before, game) {
  const moves = game.moves
    .slice(before.moves.length)
    .map(
      (position) => `${nameOf(game, game.board[position])} played ${squareName(game, position)}`,
    );
  const closed = (game.small_boards ?? []).map(
    (result, i) =>
      result &&
      !before.small_boards?.[i] &&
      `The ${SMALL_BOARDS[i]} board is ${resultName(result)}`,
  );
  const undone = game.takebacks > before.takebacks && "The move was taken back";
  return `${[undone, ...moves, ...closed, game.message, whereToPlay(game)].filter(Boolean).join(". ")}.`;
}
