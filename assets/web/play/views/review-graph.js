// Who stood better through a game, with a dot for each fault, over a slider that picks the move.
import { html, svg } from "../../js/dom.js";
import { t } from "../../js/words.js";

/** @import { Finding } from "./review.js" */

const [WIDTH, HEIGHT, MARGIN] = [300, 56, 5];

/**
 * @param {number} moves
 * @param {(count: number) => void} choose
 */
export function createGraph(moves, choose) {
  const drawing = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" });
  const slider = html("input", { type: "range", min: 0, max: moves, "aria-label": t("Moves") });
  slider.addEventListener("input", () => choose(slider.valueAsNumber));
  /** @type {(count: number, share: number) => number[]} */
  const point = (count, share) => [
    MARGIN + ((WIDTH - 2 * MARGIN) * count) / Math.max(moves, 1),
    MARGIN + (HEIGHT - 2 * MARGIN) * (1 - share / 1000),
  ];

  /**
   * @param {Finding[]} findings
   * @param {number} shown
   * @param {boolean} forO whose chances go up
   */
  function show(findings, shown, forO) {
    const known = findings.flatMap(({ share, fault }, i) =>
      share === undefined ? [] : [{ at: point(i, forO ? 1000 - share : share), fault }],
    );
    const [x, middle] = point(shown, 500);
    const area =
      known.length > 0
        ? `M${known[0].at[0]} ${middle}L${known.map(({ at }) => at.join(" ")).join(" ")}V${middle}z`
        : "";
    drawing.replaceChildren(
      svg("path", { class: "even", d: `M0 ${middle}H${WIDTH}` }),
      svg("path", { class: "area", d: area }),
      svg("path", { class: "cursor", d: `M${x} 0V${HEIGHT}` }),
      ...known.flatMap(({ at: [cx, cy], fault }) => (fault ? svg("circle", { cx, cy, r: 4 }) : [])),
    );
    slider.value = String(shown);
    slider.ariaValueText = findings[shown]?.heading ?? null;
  }

  return { element: html("div", { class: "panel graph" }, drawing, slider), show };
}
