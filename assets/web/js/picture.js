// Small pictures of boards.
import { svg } from "./dom.js";
import { forbiddenSign, mark } from "./marks.js";
import { followingMaterial } from "./material.js";
import { asShown } from "./orientation.js";
import { ruling } from "./ruling.js";

/** @import { Position } from "./api.js" */
/** @typedef {Omit<Position, "board_type" | "rule" | "k">} Subject */
/** @typedef {[first: number, count: number]} Span */

/** On a wider board, a small picture's marks could not be told apart. */
const CLOSE_UP_SIDE = 7;

/** @type {(subject: Subject, position: number) => [x: number, y: number]} */
const placeOf = (subject, position) => [
  position % subject.width,
  Math.floor(asShown(subject, position) / subject.width),
];

/**
 * @param {Subject} subject
 * @param {number} position
 */
function figureAt(subject, position) {
  const [[x, y], side] = [placeOf(subject, position), subject.board[position]];
  const box = { x: 100 * x - 15, y: 100 * y - 15, width: 130, height: 130 };
  if (subject.forbidden?.[position]) return forbiddenSign(box);
  const look = subject.fading?.includes(position) ? "mark fading" : "mark";
  return side && mark(side, { ...box, class: look }, position);
}

/** @type {(span: Span) => number[]} */
const middlesOf = ([first, count]) => Array.from({ length: count }, (_, i) => first + i + 0.5);

/**
 * @param {Subject} subject
 * @param {Span} columns
 * @param {Span} rows
 */
function draw(subject, columns, rows) {
  const [[left, width], [top, height]] = [columns, rows];
  const [grouped, falls] = [Boolean(subject.small_boards), Boolean(subject.marks_fall)];
  const plan = { columns: middlesOf(columns), rows: middlesOf(rows), grouped, falls };
  const shown = [...subject.board.keys()].filter((position) => {
    const [x, y] = placeOf(subject, position);
    return x >= left && x < left + width && y >= top && y < top + height;
  });
  const viewBox = [left, top, width, height].map((length) => 100 * length).join(" ");
  return svg(
    "svg",
    { class: "picture", viewBox, "aria-hidden": "true" },
    followingMaterial(svg("g"), () => ruling(plan)),
    ...shown.map((position) => figureAt(subject, position)),
  );
}

/** @type {(subject: Subject) => SVGElement} */
export const picture = (subject) => draw(subject, [0, subject.width], [0, subject.height]);

/**
 * The columns or the rows around those that hold marks.
 * @param {number[]} used
 * @param {number} side
 * @returns {Span}
 */
function spanAround(used, side) {
  const [low, high] = [Math.min(...used), Math.max(...used)];
  const count = Math.min(Math.max(high - low + 1, CLOSE_UP_SIDE), side);
  return [Math.min(Math.max(Math.round((low + high + 1 - count) / 2), 0), side - count), count];
}

/**
 * Of a large board, only the part in which its marks lie.
 * @param {Subject} subject
 */
export function closeUp(subject) {
  const places = subject.board.flatMap((side, i) => (side ? [placeOf(subject, i)] : []));
  if (subject.small_boards || places.length === 0) return picture(subject);
  const [columns, rows] = [subject.width, subject.height].map((side, axis) =>
    spanAround(
      places.map((place) => place[axis]),
      side,
    ),
  );
  return draw(subject, columns, rows);
}
