// The lines of an empty board: between the squares, or on wood through their middles.
import { svg } from "./dom.js";
import { material } from "./material.js";
import { inked, line, wobbleOf } from "./strokes.js";

/** @import { Point } from "./strokes.js" */
/**
 * @typedef {object} Plan
 * @property {number[]} columns where their middles are, in squares
 * @property {number[]} rows
 * @property {boolean} grouped into small boards
 * @property {boolean} falls whether marks do
 */

/** @type {(x: number, y: number) => Point} */
const at = (x, y) => [100 * x, 100 * y];

/** @type {(columns: number[], rows: number[], look: string, r: number) => SVGElement[]} */
const circles = (columns, rows, look, r) =>
  columns.flatMap((x) =>
    rows.map((y) => svg("circle", { class: look, cx: 100 * x, cy: 100 * y, r })),
  );

/** @type {(middles: number[]) => number[]} */
const between = (middles) => middles.slice(1).map((middle, i) => (middle + middles[i]) / 2);

/** @type {(middles: number[]) => number[][]} */
const inThrees = (middles) => [0, 3, 6].map((first) => middles.slice(first, first + 3));

/** @type {(middles: number[], beyond: number) => number[]} */
const ends = (middles, beyond) => [middles[0] - beyond, middles[middles.length - 1] + beyond];

/**
 * @param {number[]} columns
 * @param {number[]} rows
 * @param {(middles: number[]) => number[]} places of the lines
 * @param {number} beyond how far they run past the middles of the outer squares
 */
function lattice(columns, rows, places, beyond) {
  const [[left, right], [top, bottom]] = [ends(columns, beyond), ends(rows, beyond)];
  const wobble = wobbleOf(left + 7 * top);
  return [
    ...places(columns).map((x) => line(at(x, top), at(x, bottom), wobble, 4)),
    ...places(rows).map((y) => line(at(left, y), at(right, y), wobble, 4)),
  ];
}

/** @type {(columns: number[], rows: number[]) => string[]} */
const boardLines = (columns, rows) =>
  material() === "wood"
    ? lattice(columns, rows, (middles) => middles, 0)
    : lattice(columns, rows, between, 0.47);

/**
 * As on a Go board: the middle, and the third or fourth crossing from each corner.
 * @param {Plan} plan
 */
function starPoints({ columns, rows }) {
  const shortest = Math.min(columns.length, rows.length);
  const inset = shortest >= 13 ? 3 : 2;
  /** @type {(middles: number[]) => number[]} */
  const outer = (middles) => (shortest >= 9 ? [middles[inset], middles.toReversed()[inset]] : []);
  /** @type {(middles: number[]) => number[]} */
  const centre = (middles) => (middles.length % 2 ? [middles[(middles.length - 1) / 2]] : []);
  const radius = Math.min(shortest + 1, 10);
  return [outer, centre].flatMap((pick) => circles(pick(columns), pick(rows), "point", radius));
}

/**
 * @param {string} look
 * @param {string[]} paths
 */
const group = (look, paths) =>
  svg("g", { class: look }, ...inked(paths, { width: 100, height: 100 }));

/** @param {Plan} plan */
function smallBoards({ columns, rows }) {
  const small = inThrees(columns).flatMap((xs) =>
    inThrees(rows).flatMap((ys) => boardLines(xs, ys)),
  );
  /** @type {(middles: number[]) => number[]} */
  const borders = (middles) => between(middles).filter((_, i) => i % 3 === 2);
  const large = material() === "wood" ? [] : lattice(columns, rows, borders, 0.5);
  return [group("rule fine", small), group("rule bold", large)];
}

/**
 * Marks fall into pits in wood, and else down lanes with a point for each square.
 * @param {Plan} plan
 */
function lanes({ columns, rows }) {
  if (material() === "wood") return circles(columns, rows, "pit", 43);
  const [[left, right], [top, bottom]] = [ends(columns, 0.5), ends(rows, 0.5)];
  const wobble = wobbleOf(0);
  const walls = [left, ...between(columns), right].map((x) =>
    line(at(x, top), at(x, bottom), wobble, 3),
  );
  const floor = line(at(left, bottom), at(right, bottom), wobble, 2);
  return [group("rule", [...walls, floor]), ...circles(columns, rows, "point", 2.2)];
}

/**
 * It is drawn in hundredths of a square's side.
 * @param {Plan} plan
 */
export function ruling(plan) {
  if (plan.grouped) return smallBoards(plan);
  if (plan.falls && material() !== "tiles") return lanes(plan);
  const stars = material() === "wood" ? starPoints(plan) : [];
  return [group("rule", boardLines(plan.columns, plan.rows)), ...stars];
}
