// The ring that counts a Competitive turn down, and the 3-2-1 before the clock starts.
// Only the server declares that time is up.
import { html, svg } from "./dom.js";
import { numeral, t } from "./words.js";

/** @import { Game } from "./api.js" */

/**
 * Leaves an element alone in the frames in which its number stays.
 * @param {HTMLElement} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {number} left in milliseconds */
function secondsText(left) {
  const shown = left < 9950 ? Math.round(left / 100) / 10 : Math.ceil(left / 1000);
  return numeral(shown, { minimumFractionDigits: shown < 10 ? 1 : 0 });
}

/**
 * @param {AbortSignal} signal
 * @param {() => void} started is called when a warning has run out
 */
export function createTimer(signal, started) {
  const circle = { cx: 24, cy: 24, r: 21, pathLength: 1 };
  const arc = svg("circle", { ...circle, class: "arc" });
  const digits = html("b");
  const element = html(
    "time",
    { class: "timer", role: "timer", "aria-label": t("Seconds left") },
    svg("svg", { viewBox: "0 0 48 48", "aria-hidden": "true" }, svg("circle", circle), arc),
    digits,
  );
  const countdown = html("div", { class: "countdown", "aria-hidden": "true" });
  let [frame, arrived] = [0, 0];
  signal.addEventListener("abort", () => cancelAnimationFrame(frame));

  /** @param {Game} game */
  function draw(game) {
    const whole = 1000 * game.seconds;
    const running = game.time_left_ms !== undefined;
    const spent = running ? performance.now() - arrived : 0;
    const left = Math.min(Math.max((game.time_left_ms ?? whole) - spent, 0), whole);
    const warning = (game.starts_in_ms ?? 0) - spent;
    const wasWarning = isWarning();
    arc.style.strokeDashoffset = String(1 - left / whole);
    write(digits, secondsText(left));
    write(countdown, warning > 0 ? numeral(Math.ceil(warning / 1000)) : "");
    if (running && left > 0) frame = requestAnimationFrame(() => draw(game));
    if (wasWarning && !isWarning()) started();
  }

  /** @param {Game} game as it has just arrived */
  function show(game) {
    cancelAnimationFrame(frame);
    countdown.replaceChildren();
    element.hidden = game.mode !== "competitive" || game.game_over;
    element.dataset.side = countdown.dataset.side = game.current_player;
    arrived = performance.now();
    if (!element.hidden) draw(game);
  }

  const isWarning = () => countdown.textContent !== "";

  return { element, countdown, show, isWarning };
}
