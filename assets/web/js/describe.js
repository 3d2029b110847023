// Words for the parts of a game.
import { landingOf, obstacleAt, openBoards, smallBoardOf } from "./grid.js";
import { material } from "./material.js";
import { smallBoardAsShown } from "./orientation.js";
import { counted, errorText, marked, sentences, t, translate } from "./words.js";

/** @import { Caller, Game, Side } from "./api.js" */

/** @type {Side[]} */
export const SIDES = ["PLAYER_X", "PLAYER_O"];

export const LEVELS = [
  marked("Random"),
  marked("Easy"),
  marked("Medium"),
  marked("Hard"),
  marked("Best"),
];

/** What the server calls a guest who has given no name. */
const UNNAMED = "Guest";

// prettier-ignore
const SMALL_BOARDS = [
  marked("top left"), marked("top"), marked("top right"),
  marked("left"), marked("centre"), marked("right"),
  marked("bottom left"), marked("bottom"), marked("bottom right"),
];

/**
 * What the board shows for a side. X moves first, so on wood it has the black stones.
 * @param {string} side
 */
export function markName(side) {
  if (!side || material() !== "wood") return side.slice(-1);
  return side === "PLAYER_X" ? t("Black") : t("White");
}

/** @type {(side: Side) => Side} */
export const opponentOf = (side) => (side === "PLAYER_X" ? "PLAYER_O" : "PLAYER_X");

/**
 * The built-in user who plays at a level.
 * @type {(level: string) => string}
 */
export const computerUser = (level) => `Computer (${level})`;

/** @type {(game: Game, side: Side | "") => string} */
export const storedName = (game, side) => (side === "PLAYER_X" ? game.user_name1 : game.user_name2);

/** @type {(game: Game, side: Side) => boolean} */
const isUnnamed = (game, side) => game.guests.includes(side) && storedName(game, side) === UNNAMED;

/** @type {(game: Game, side: Side) => boolean} */
export const isNamedGuest = (game, side) => game.guests.includes(side) && !isUnnamed(game, side);

/**
 * A guest may take a registered user's name, so a guest's is never shown bare.
 * @type {(name: string) => string}
 */
const guestName = (name) => (name === UNNAMED ? t("Guest") : t("{name} (guest)", { name }));

/**
 * A name to show. Those that the server gives are translated.
 * @param {Game} game
 * @param {Side | ""} side
 */
export function nameOf(game, side) {
  if (!side) return "";
  const name = storedName(game, side);
  if (game.deleted.includes(side)) return t("Deleted user");
  if (SIDES.every((each) => isUnnamed(game, each)))
    return t("Guest {mark}", { mark: markName(side) });
  if (game.guests.includes(side)) return guestName(name);
  const level = LEVELS.find((each) => name === computerUser(each));
  if (level) return t("Computer ({level})", { level: translate(level) });
  if (game.computers.includes(side)) return translate(name);
  return name || (game.open_seat === side ? "" : markName(side));
}

/** @type {(caller: Caller) => string} */
export const givenName = ({ user_name: name, guest }) => (guest && name === UNNAMED ? "" : name);

/** @type {(caller: Caller) => string} */
export const callerName = ({ user_name: name, guest }) => (guest ? guestName(name) : name);

/** @type {(column: number) => string} */
export const columnName = (column) => String.fromCharCode("a".charCodeAt(0) + column);

/** @type {(game: Game, position: number) => string} */
export const squareName = (game, position) =>
  columnName(position % game.width) + (Math.floor(position / game.width) + 1);

/** @type {(game: Game) => string} */
export const paceOf = ({ mode, seconds }) =>
  mode === "competitive"
    ? counted(seconds, "{count} second a move", "{count} seconds a move")
    : t("no clock");

/**
 * Empty for one with no end.
 * @type {(game: Game) => string}
 */
export const seriesOf = ({ series: { best_of: count } }) =>
  count ? t("Best of {count}", { count }) : "";

/**
 * Empty for the empty board.
 * @type {(game: Game) => string}
 */
export const openingOf = ({ opening }) => (opening === "even" ? t("Even start") : "");

/** @type {(game: Game) => boolean} */
export const seriesGoesOn = ({ series }) => series.best_of > 0 && !series.winner;

/**
 * Whether a side has yet to come over from the game before.
 * @type {(game: Game, side: Side | undefined) => boolean}
 */
export const isYetToJoin = (game, side) =>
  game.is_rematch && !game.game_over && game.offered_to === side;

/** @type {(game: Game) => string} */
export const rematchWaits = (game) =>
  seriesGoesOn(game) ? t("The next game is waiting for you.") : t("A rematch is waiting for you.");

/** @type {(game: Game) => string} */
export const lengthOf = ({ moves }) =>
  moves.length ? counted(moves.length, "{count} move", "{count} moves") : t("No moves");

/**
 * Under some rules the move that makes a line loses, and the winner is the side that would be next.
 * @type {(game: Game) => boolean}
 */
const lostByLine = (game) => game.ending === "line" && game.winner === game.current_player;

/**
 * @param {Game} game
 * @param {Side} side the winner
 */
function describeWin(game, side) {
  const names = { winner: nameOf(game, side), loser: nameOf(game, opponentOf(side)) };
  if (game.ending === "time") return t("{winner} wins on time", names);
  if (game.ending === "resigned") return t("{winner} wins: {loser} resigned", names);
  if (game.ending === "claimed") return t("{winner} wins: {loser} left", names);
  if (lostByLine(game)) return t("{winner} wins: {loser} made a line", names);
  return t("{winner} wins", names);
}

/**
 * @param {Game} game
 * @param {Side} own
 */
function describeOwnResult(game, own) {
  const [won, ending] = [game.winner === own, game.ending];
  if (ending === "time") return won ? t("You win on time") : t("You lose on time");
  if (ending === "resigned") return won ? t("You win: your opponent resigned") : t("You resigned");
  if (ending === "claimed")
    return won ? t("You win: your opponent left") : t("You lose: you were away too long");
  if (lostByLine(game))
    return won ? t("You win: your opponent made a line") : t("You lose: you made a line");
  return won ? t("You win") : t("You lose");
}

/**
 * What the game's `message` says in English.
 * @param {Game} game
 * @param {Side} [own] is told "you" where a name would not say who won
 */
export function statusOf(game, own) {
  if (game.cancelled) return t("Game cancelled");
  if (
    game.winner &&
    own &&
    (isUnnamed(game, own) || !storedName(game, own) || game.user_name1 === game.user_name2)
  )
    return describeOwnResult(game, own);
  if (game.draw_agreed) return t("A draw was agreed");
  if (game.game_over) return game.winner ? describeWin(game, game.winner) : t("Draw");
  if (game.open_seat) return t("Waiting for a second player");
  const [awaited, also] = game.waiting_for;
  if (also) return t("Waiting for both players");
  if (awaited) return t("Waiting for {name}", { name: nameOf(game, awaited) });
  return t("{name} to move", { name: nameOf(game, game.current_player) });
}

/**
 * The side that the game's status is about, if any.
 * @type {(game: Game) => Side | ""}
 */
export const sideInFront = (game) => (game.game_over ? game.winner : game.current_player);

/**
 * Who made a move, counted from 0. The board cannot say, since the mark may have gone.
 * @type {(game: Game, index: number) => Side}
 */
export const sideOfMove = ({ moves, current_player: next }, index) =>
  (moves.length - index) % 2 ? opponentOf(next) : next;

/** @type {(index: number) => string} */
const placeName = (index) => translate(SMALL_BOARDS[smallBoardAsShown(index)]);

/**
 * Why a square cannot be played, where that needs saying.
 * @param {Game} game
 * @param {number} position
 */
export function whyNot(game, position) {
  if (game.fading?.includes(position)) return t("That square is free only after this move");
  const key = game.game_over ? undefined : obstacleAt(game, position);
  return (key && errorText(key)) ?? "";
}

/**
 * @param {Game} game
 * @param {number} position
 */
function describeFall(game, position) {
  const landing = game.game_over ? undefined : landingOf(game, position);
  if (landing === undefined || landing === position) return "";
  return t("a mark falls to {square}", { square: squareName(game, landing) });
}

/**
 * @param {Game} game
 * @param {number} position
 */
export function describeSquare(game, position) {
  const result = game.small_boards?.[smallBoardOf(position)];
  return [
    squareName(game, position),
    markName(game.board[position]) || t("empty"),
    result &&
      (result === "DRAW" ? t("board drawn") : t("board won by {mark}", { mark: markName(result) })),
    game.moves.at(-1) === position && t("last move"),
    describeFall(game, position),
    game.fading?.includes(position) ? t("goes with the next move") : whyNot(game, position),
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * Which small board the next move must go in, and nothing on other boards.
 * @param {Game} game
 */
export function whereToPlay(game) {
  const open = openBoards(game);
  if (open.length === 0) return "";
  return open.length === 1
    ? t("Play in the {place} board", { place: placeName(open[0]) })
    : t("Play in any open board");
}

/**
 * @param {number} index
 * @param {string} result
 */
function describeClosing(index, result) {
  const place = placeName(index);
  return result === "DRAW"
    ? t("The {place} board is drawn", { place })
    : t("The {place} board is won by {mark}", { place, mark: markName(result) });
}

/**
 * @param {Game} before
 * @param {Game} game
 * @param {Side} [own]
 */
export function describeChange(before, game, own) {
  const moves = game.moves.slice(before.moves.length).map((position, i) =>
    t("{name} played {square}", {
      name: nameOf(game, sideOfMove(game, before.moves.length + i)),
      square: squareName(game, position),
    }),
  );
  const closed = (game.small_boards ?? []).map(
    (result, i) => result && !before.small_boards?.[i] && describeClosing(i, result),
  );
  const fading = (game.fading ?? []).map((position) =>
    t("The mark on {square} goes next", { square: squareName(game, position) }),
  );
  return sentences(...moves, ...closed, statusOf(game, own), whereToPlay(game), ...fading);
}

/**
 * Differs between any two turns of a game, also after a take-back.
 * @type {(game: Game) => string}
 */
export const turnOf = (game) => `${game.moves.length} ${game.takebacks}`;
