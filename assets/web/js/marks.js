// The marks as SVG, in the theme's material and the desktop game's proportions.
import { svg } from "./dom.js";
import { followingMaterial, material } from "./material.js";
import { inked, isByHand, line, loop, wobbleOf } from "./strokes.js";

/** @import { Attributes } from "./dom.js" */
/** @import { Wobble } from "./strokes.js" */

const RING = "M50 24a26 26 0 0 1 0 52a26 26 0 0 1 0-52";

/**
 * The strokes of a mark in a square of 100.
 * @param {string} side
 * @param {Wobble} wobble
 */
function strokes(side, wobble) {
  if (side === "PLAYER_O") return [isByHand() ? loop(27, wobble) : RING];
  if (side !== "PLAYER_X") return [line([30, 50], [70, 50], wobble, 2)];
  return [line([26.8, 26.8], [73.2, 73.2], wobble, 3), line([73.2, 26.8], [26.8, 73.2], wobble, 3)];
}

const stone = () => [
  svg("circle", { class: "shadow", cx: 51.5, cy: 53, r: 39 }),
  svg("circle", { class: "stone", cx: 50, cy: 50, r: 35 }),
];

/**
 * @param {string} side anything but a player gives a dash
 * @param {Attributes} attributes
 * @param {number} seed marks drawn by hand differ by it
 */
export function mark(side, attributes = {}, seed = 0) {
  const own = { class: "mark", viewBox: "0 0 100 100", "data-side": side, "aria-hidden": "true" };
  return followingMaterial(svg("svg", { ...own, ...attributes }), () =>
    material() === "wood" && side.startsWith("PLAYER")
      ? stone()
      : inked(strokes(side, wobbleOf(seed)), { width: 100, height: 100 }),
  );
}

/**
 * A disc with a bar, which no player's mark resembles.
 * @param {Attributes} attributes
 */
export function forbiddenSign(attributes = {}) {
  return svg(
    "svg",
    { class: "forbidden-sign", viewBox: "0 0 100 100", "aria-hidden": "true", ...attributes },
    svg("circle", { cx: 50, cy: 50, r: 26 }),
    svg("path", { d: "M35 50h30" }),
  );
}
