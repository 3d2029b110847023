// Speaks to screen readers.
import { html, part } from "./dom.js";

const LINES_KEPT = 3;

/** @param {string} text */
export function announce(text) {
  const log = part("#announcer");
  log.append(html("p", {}, text));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}
