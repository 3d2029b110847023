// The ring that counts a Competitive turn down. Only the server declares that time is up.
import { html, svg } from "./dom.js";
import { numeral, t } from "./words.js";

/** @import { Game } from "./api.js" */

/** @param {AbortSignal} signal */
export function createTimer(signal) {
  const circle = { cx: 24, cy: 24, r: 21, pathLength: 1 };
  const arc = svg("circle", { ...circle, class: "arc" });
  const digits = html("b");
  const element = html(
    "time",
    { class: "timer", role: "timer", "aria-label": t("Seconds left") },
    svg("svg", { viewBox: "0 0 48 48", "aria-hidden": "true" }, svg("circle", circle), arc),
    digits,
  );
  let [frame, written] = [0, -1];
  signal.addEventListener("abort", () => cancelAnimationFrame(frame));

  /** @param {Game} game as it has just arrived */
  function show(game) {
    cancelAnimationFrame(frame);
    element.hidden = game.mode !== "competitive" || game.game_over;
    if (element.hidden) return;
    element.dataset.side = game.current_player;
    const whole = 1000 * game.seconds;
    const arrived = performance.now();
    function draw() {
      const running = game.time_left_ms !== undefined;
      const spent = running ? performance.now() - arrived : 0;
      const left = Math.min(Math.max((game.time_left_ms ?? whole) - spent, 0), whole);
      arc.style.strokeDashoffset = String(1 - left / whole);
      const shown = left < 9950 ? Math.round(left / 100) / 10 : Math.ceil(left / 1000);
      if (shown !== written)
        digits.textContent = numeral(shown, { minimumFractionDigits: shown < 10 ? 1 : 0 });
      written = shown;
      if (running && left > 0) frame = requestAnimationFrame(draw);
    }
    draw();
  }

  return { element, show };
}
