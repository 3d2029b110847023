// What a hint, a review or a puzzle draws over the board, in hundredths of a square's side.
import { opponentOf } from "./describe.js";
import { svg } from "./dom.js";
import { mark } from "./marks.js";

/** @import { Game, Side } from "./api.js" */
/** @import { Box, Layout } from "./layout.js" */
/** @import { Figure } from "./overlay.js" */
/**
 * @typedef {object} Advice
 * @property {number} [suggested] a good move
 * @property {number[]} [line] moves to come
 * @property {string} [fault] a sign for the last move
 * @property {{strokes: [number, number, Side][], keys: [number, Side][]}} [diagram] the reason
 */

/** @type {(box: Box) => {cx: number, cy: number}} */
const centre = ({ x, y }) => ({ cx: 100 * x + 50, cy: 100 * y + 50 });

/** @type {(look: string, text: string, x: number, y: number, r: number) => SVGElement} */
const badge = (look, text, x, y, r) =>
  svg(
    "g",
    { class: look },
    svg("circle", { cx: x, cy: y, r }),
    svg("text", { x, y, "font-size": 1.35 * r }, text),
  );

/** @type {(from: Box, to: Box, side: Side) => SVGElement} */
function stroke(from, to, side) {
  const [a, b] = [centre(from), centre(to)];
  return svg("path", { class: "stroke", "data-side": side, d: `M${a.cx} ${a.cy}L${b.cx} ${b.cy}` });
}

/** @type {(box: Box, side: Side, number: number, r: number) => SVGElement} */
function comingMove(box, side, number, r) {
  const { cx, cy } = centre(box);
  const faint = mark(
    side,
    { class: "mark coming", x: cx - 62, y: cy - 62, width: 124, height: 124 },
    number,
  );
  return svg("g", { "data-side": side }, faint, badge("number", String(number), cx, cy, r));
}

/**
 * @param {Game} game
 * @param {Layout} layout
 * @param {Advice} advice
 * @returns {Figure[]}
 */
export function adviceFigures(game, { square, large }, { suggested, line = [], fault, diagram }) {
  const [r, last] = [large ? 28 : 14, game.moves.at(-1)];
  /** @type {Figure[]} */
  const figures = [];
  for (const [from, to, side] of diagram?.strokes ?? [])
    figures.push([`stroke ${from} ${to} ${side}`, () => stroke(square(from), square(to), side)]);
  for (const [at, side] of diagram?.keys ?? [])
    figures.push([
      `key ${at} ${side}`,
      () => svg("circle", { class: "key", "data-side": side, ...centre(square(at)), r: r / 2 }),
    ]);
  line.forEach((at, i) => {
    const side = i % 2 ? opponentOf(game.current_player) : game.current_player;
    figures.push([
      `line ${at} ${i} ${side}`,
      () => comingMove(square(at), side, i + 1, large ? 40 : r),
    ]);
  });
  if (suggested !== undefined)
    figures.push([
      `suggested ${suggested}`,
      () => svg("circle", { class: "suggested", ...centre(square(suggested)), r: large ? 46 : 36 }),
    ]);
  if (fault && last !== undefined) {
    const { cx, cy } = centre(square(last));
    figures.push([`fault ${last} ${fault}`, () => badge("fault", fault, cx + 33, cy - 33, r)]);
  }
  return figures;
}
