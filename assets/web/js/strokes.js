// Lines as each material draws them. Lengths are in hundredths of a square's side.
import { svg } from "./dom.js";
import { material } from "./material.js";

/** @typedef {[x: number, y: number]} Point */
/** @typedef {() => number} Wobble gives numbers from -1 to 1 */

export const isByHand = () => material() === "pen" || material() === "chalk";

/**
 * A seed always gives the same wobble, so that a figure keeps its shape when it is drawn again.
 * @param {number} seed
 * @returns {Wobble}
 */
export function wobbleOf(seed) {
  if (!isByHand()) return () => 0;
  let count = 0;
  return () => ((2 * Math.abs(9973 * Math.sin(78.233 * seed + 12.9898 * ++count))) % 2) - 1;
}

/** @type {(point: number[]) => string} */
const written = (point) => point.map((value) => value.toFixed(1)).join(" ");

/**
 * @param {Point} from
 * @param {Point} to
 * @param {Wobble} wobble
 * @param {number} stray how far a hand may miss
 */
export function line(from, to, wobble, stray) {
  /** @type {(share: number) => string} */
  const near = (share) =>
    written(from.map((start, axis) => start + share * (to[axis] - start) + stray * wobble()));
  return `M${near(0)}C${near(1 / 3)} ${near(2 / 3)} ${near(1)}`;
}

/**
 * A ring as a hand draws it: a little oval, and running on past its start.
 * @param {number} radius
 * @param {Wobble} wobble
 */
export function loop(radius, wobble) {
  const [steps, start, lean] = [40, 0.5 * wobble() - 1.2, 3 * wobble()];
  const points = Array.from({ length: steps + 1 }, (_, step) => {
    const angle = start - 6.75 * (step / steps);
    const reach = radius * (0.95 + 0.1 * (step / steps) + 0.035 * Math.sin(2 * angle + lean));
    return written([50 + reach * Math.cos(angle), 50 + reach * Math.sin(angle)]);
  });
  return `M${points.join(" ")}`;
}

/**
 * Each path has a length of 1, for the style sheet to draw in.
 * @param {string[]} paths
 * @param {{x?: number, y?: number, width: number, height: number}} room gives a filter its extent,
 *   which a level line alone would leave with no height
 */
export function inked(paths, room) {
  /** @type {(look: string) => SVGElement} */
  const group = (look) =>
    svg("g", { class: look }, ...paths.map((d) => svg("path", { d, pathLength: 1 })));
  const ink = group("ink");
  ink.append(svg("rect", { ...room, fill: "none", stroke: "none" }));
  return material() === "neon" ? [ink, group("core")] : [ink];
}
