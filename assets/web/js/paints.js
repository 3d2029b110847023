// The gradients and filters that the materials' style sheets refer to. Lengths are those of strokes.js.
import { svg } from "./dom.js";

/** @import { Attributes } from "./dom.js" */

/** @type {(id: string, place: Attributes, stops: [number, string][]) => SVGElement} */
const gradient = (id, place, stops) =>
  svg(
    "radialGradient",
    { id, ...place },
    ...stops.map(([offset, colour]) => svg("stop", { offset, "stop-color": colour })),
  );

/** @type {(id: string, ...colours: string[]) => SVGElement} */
const stone = (id, light, body, edge) =>
  gradient(id, { cx: 0.36, cy: 0.3, r: 0.75 }, [
    [0, light],
    [0.45, body],
    [1, edge],
  ]);

/** @type {(id: string, ...steps: SVGElement[]) => SVGElement} */
const filter = (id, ...steps) =>
  svg("filter", { id, "color-interpolation-filters": "sRGB" }, ...steps);

/**
 * One noise both frays a stroke's edges and lets the slate show through it.
 * @param {string} id
 * @param {number} grain
 */
const chalk = (id, grain) =>
  filter(
    id,
    svg("feTurbulence", { type: "fractalNoise", baseFrequency: 1 / grain, result: "noise" }),
    svg("feDisplacementMap", {
      in: "SourceGraphic",
      in2: "noise",
      scale: 3 + grain / 2,
      xChannelSelector: "R",
      yChannelSelector: "G",
      result: "frayed",
    }),
    svg("feColorMatrix", { in: "noise", values: `${"0 ".repeat(18)}3.2 -0.55` }),
    svg("feComposite", { in: "frayed", operator: "in" }),
  );

const glow = () =>
  filter(
    "glow",
    svg("feGaussianBlur", { stdDeviation: 7, result: "far" }),
    svg("feGaussianBlur", { in: "SourceGraphic", stdDeviation: 2.2, result: "near" }),
    svg(
      "feMerge",
      {},
      ...["far", "near", "SourceGraphic"].map((layer) => svg("feMergeNode", { in: layer })),
    ),
  );

export const paints = () =>
  svg(
    "svg",
    { class: "unseen", "aria-hidden": "true" },
    stone("black-stone", "#707070", "#252525", "#080808"),
    stone("white-stone", "#ffffff", "#f3f1ec", "#c6c2b8"),
    gradient("stone-shadow", {}, [
      [0.75, "#0008"],
      [1, "#0000"],
    ]),
    gradient("pit", { cy: 0.7, r: 0.7 }, [
      [0.3, "#733d0a26"],
      [1, "#4d240580"],
    ]),
    chalk("fine-chalk", 2.2),
    chalk("coarse-chalk", 5),
    glow(),
  );
