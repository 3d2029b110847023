// The marks as SVG, in the desktop game's proportions, and small pictures of boards.
import { svg } from "./dom.js";

/** @import { Attributes } from "./dom.js" */

/**
 * The strokes of a mark in a square of 100. Each has a length of 1, for the style sheet to draw in.
 * @param {string} side
 */
function strokes(side) {
  const paths = {
    PLAYER_X: ["M26.8 26.8l46.4 46.4", "M73.2 26.8l-46.4 46.4"],
    PLAYER_O: ["M50 24a26 26 0 0 1 0 52a26 26 0 0 1 0-52"],
  }[side] ?? ["M30 50h40"];
  return paths.map((d) => svg("path", { d, pathLength: 1 }));
}

/**
 * @param {string} side anything but a player gives a dash
 * @param {Attributes} attributes
 */
export function mark(side, attributes = {}) {
  const own = { class: "mark", viewBox: "0 0 100 100", "data-side": side, "aria-hidden": "true" };
  return svg("svg", { ...own, ...attributes }, ...strokes(side));
}

/** @param {{width: number, height: number, board_type: string, board: string[]}} game */
export function picture({ width, height, board_type: type, board }) {
  /** @type {(count: number, rule: (at: number) => string) => SVGElement[]} */
  const rules = (count, rule) =>
    Array.from({ length: count - 1 }, (_, i) =>
      svg("path", {
        d: rule(i + 1),
        class: type === "ultimate" && i % 3 === 2 ? "rule bold" : "rule",
      }),
    );
  const marks = board.map(
    (side, i) =>
      side &&
      mark(side, { x: (i % width) - 0.1, y: Math.floor(i / width) - 0.1, width: 1.2, height: 1.2 }),
  );
  return svg(
    "svg",
    { class: "picture", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    ...rules(width, (x) => `M${x} 0v${height}`),
    ...rules(height, (y) => `M0 ${y}h${width}`),
    ...marks,
  );
}
