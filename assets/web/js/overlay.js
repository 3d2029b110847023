// What is drawn under and over the squares: the board's lines, the closed and open small boards,
// the winning lines and the sign of the last move. It is all in hundredths of a square's side.
import { adviceFigures } from "./advice.js";
import { opponentOf } from "./describe.js";
import { svg } from "./dom.js";
import { boardsAfter, openBoards, smallBoardOf } from "./grid.js";
import { mark } from "./marks.js";
import { followingMaterial, material } from "./material.js";
import { ruling } from "./ruling.js";
import { inked, line, wobbleOf } from "./strokes.js";

/** @import { Advice } from "./advice.js" */
/** @import { Game } from "./api.js" */
/** @import { Box, Layout } from "./layout.js" */
/** @import { Point } from "./strokes.js" */
/** @typedef {[key: string, draw: () => SVGElement]} Figure has the same key for as long as it stays */

/** @type {(box: Box, margin: number) => Record<"x" | "y" | "width" | "height", number>} */
const grown = ({ x, y, side }, margin) => ({
  x: 100 * x - margin,
  y: 100 * y - margin,
  width: 100 * side + 2 * margin,
  height: 100 * side + 2 * margin,
});

/** @type {(box: Box, result: string) => SVGElement} */
const plaque = (box, result) =>
  svg(
    "g",
    { class: "plaque", "data-side": result },
    svg("rect", { ...grown(box, 3), rx: 16 }),
    mark(result, grown(box, 0), box.x + 3 * box.y),
  );

/** @type {(box: Box, side: string) => SVGElement} */
const frame = (box, side) =>
  svg("rect", { class: "frame", "data-side": side, ...grown(box, 9), rx: 22 });

/**
 * It lies inside any solid frame on the same board.
 * @type {(box: Box, side: string) => SVGElement}
 */
const dashedFrame = (box, side) =>
  svg("rect", { class: "next-frame", "data-side": side, ...grown(box, 2), rx: 16 });

/**
 * Stones and discs lie on a band, where other marks are struck through.
 * @param {Game} game
 */
const hasBand = (game) => material() === "wood" || (material() === "tiles" && game.marks_fall);

/**
 * @param {Game} game
 * @param {Box[]} boxes
 */
function winningLine(game, boxes) {
  const ordered = boxes.toSorted((a, b) => a.y - b.y || a.x - b.x);
  const [first, last] = [ordered[0], ordered[ordered.length - 1]];
  const [dx, dy, side] = [last.x - first.x, last.y - first.y, first.side];
  /** @type {(box: Box, beyond: number) => Point} */
  const end = ({ x, y }, beyond) => {
    const share = (beyond * side) / Math.hypot(dx, dy);
    return [100 * (x + side / 2 + dx * share), 100 * (y + side / 2 + dy * share)];
  };
  const element = svg("g", { class: "winning-line" });
  element.style.setProperty("--side", String(side));
  return followingMaterial(element, () => {
    const beyond = hasBand(game) ? 0 : 0.39;
    const path = line(end(first, -beyond), end(last, beyond), wobbleOf(first.x), 3);
    return inked([path], grown(first, 0));
  });
}

/**
 * A frame for a large board. A closed small board covers its marks, so there it has a copy of one.
 * @param {Game} game
 * @param {Box} box
 * @param {number} position
 */
function lastMove(game, box, position) {
  const side = game.board[position];
  const covered = Boolean(game.small_boards?.[smallBoardOf(position)]);
  return svg(
    "g",
    { class: covered ? "last-move raised" : "last-move", "data-side": side },
    svg("rect", { class: "halo", ...grown(box, -2), rx: 13 }),
    covered && mark(side, grown(box, 6), position),
    svg("rect", { class: "border", ...grown(box, -2), rx: 13 }),
    svg("circle", { cx: 100 * box.x + 50, cy: 100 * box.y + 50, r: 13 }),
  );
}

/**
 * @param {Game} game
 * @param {Layout} layout
 * @param {number | undefined} considered the move that is pointed at
 */
function smallBoardFigures(game, { smallBoard }, considered) {
  /** @type {Figure[]} */
  const figures = [];
  game.small_boards?.forEach((result, i) => {
    if (result) figures.push([`plaque ${i} ${result}`, () => plaque(smallBoard(i), result)]);
  });
  const side = game.current_player;
  for (const i of openBoards(game))
    figures.push([`frame ${i} ${side}`, () => frame(smallBoard(i), side)]);
  for (const i of considered === undefined ? [] : boardsAfter(game, considered))
    figures.push([`next ${i} ${side}`, () => dashedFrame(smallBoard(i), opponentOf(side))]);
  return figures;
}

/** @type {(game: Game, layout: Layout) => Figure[]} */
const lineFigures = (game, layout) =>
  game.winning_lines.map((parts) => [
    String(parts),
    () => winningLine(game, parts.map(layout.linePart)),
  ]);

/** @type {(game: Game, layout: Layout) => Figure[]} */
const lastMoveFigures = (game, layout) =>
  game.moves
    .slice(-1)
    .map((position) => [
      `${position} ${game.moves.length}`,
      () => lastMove(game, layout.square(position), position),
    ]);

/**
 * Figures that stay are left alone, so that only new ones are animated.
 * @param {SVGElement} layer
 * @param {Figure[]} figures
 */
function update(layer, figures) {
  const fresh = new Map(figures);
  for (const old of [...layer.children])
    if (!fresh.delete(old.getAttribute("data-key") ?? "")) old.remove();
  for (const [key, draw] of fresh) layer.appendChild(draw()).dataset.key = key;
}

/** @param {Layout} layout */
export function createOverlay(layout) {
  const viewBox = `0 0 ${100 * layout.width} ${100 * layout.height}`;
  const layers = ["ground", "small-boards", "lines", "signs", "advice"].map((name) =>
    svg("svg", { class: `overlay ${name}`, viewBox, "aria-hidden": "true" }),
  );
  const [ground, smallBoards, lines, signs, advised] = layers;
  followingMaterial(ground, () => (material() === "tiles" ? [] : ruling(layout.plan)));

  /**
   * @param {Game} game
   * @param {number | undefined} considered
   * @param {Advice} advice
   */
  function show(game, considered, advice) {
    update(advised, adviceFigures(game, layout, advice));
    update(smallBoards, smallBoardFigures(game, layout, considered));
    update(lines, lineFigures(game, layout));
    update(signs, lastMoveFigures(game, layout));
  }

  return { layers, show };
}
