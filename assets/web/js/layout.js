// Where the squares of a board lie, in units of a square's side.
import { asShown, smallBoardAsShown } from "./orientation.js";

/** @import { Game } from "./api.js" */
/** @typedef {{x: number, y: number, side: number}} Box */
/** @typedef {ReturnType<typeof layOut>} Layout */

const GAP = 0.09;
const SMALL_BOARD_GAP = 0.2;

/** @param {Game} game */
export function layOut(game) {
  const grouped = Boolean(game.small_boards);
  const falls = Boolean(game.marks_fall);
  /** @type {(line: number) => number} */
  const start = (line) => line * (1 + GAP) + (grouped ? Math.floor(line / 3) * SMALL_BOARD_GAP : 0);
  /** @type {(position: number) => Box} */
  const square = (position) => ({
    x: start(position % game.width),
    y: start(Math.floor(asShown(game, position) / game.width)),
    side: 1,
  });
  /** @type {(index: number) => Box} */
  const smallBoard = (index) => ({
    x: start(3 * (index % 3)),
    y: start(3 * Math.floor(smallBoardAsShown(index) / 3)),
    side: start(2) + 1,
  });
  /** @type {(count: number) => number[]} */
  const middles = (count) => Array.from({ length: count }, (_, line) => start(line) + 0.5);
  return {
    width: start(game.width - 1) + 1,
    height: start(game.height - 1) + 1,
    large: Math.max(game.width, game.height) > 5,
    /** How many of a paper's printed lines go to a square. */
    prints: Math.round(16 / Math.max(game.width, game.height)),
    tall: game.height > 15,
    square,
    smallBoard,
    plan: { columns: middles(game.width), rows: middles(game.height), grouped, falls },
    /** What a number in `winning_lines` stands for. */
    linePart: grouped ? smallBoard : square,
  };
}
