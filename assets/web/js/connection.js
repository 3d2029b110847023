// Tries again while the server is out of reach, and says so meanwhile.
import { ApiError } from "./api.js";
import { html, part } from "./dom.js";
import { t } from "./words.js";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 4000;

/** @type {Map<object, string>} The tasks that are waiting for the server, and why. */
const stalled = new Map();

function showState() {
  const banner = part("#connection");
  const [text = ""] = stalled.values();
  if (text !== banner.textContent) banner.replaceChildren(text && html("p", {}, text));
}

/**
 * Runs `task` until it succeeds or is refused for good. A task that lasts calls `reached` once it
 * hears from the server.
 * @template T
 * @param {(reached: () => void) => Promise<T>} task
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export async function persist(task, signal) {
  let wait = FIRST_WAIT_MS;
  function clear() {
    wait = FIRST_WAIT_MS;
    stalled.delete(task);
    showState();
  }
  signal.addEventListener("abort", clear);
  try {
    for (;;) {
      signal.throwIfAborted();
      try {
        return await task(clear);
      } catch (error) {
        if (signal.aborted || !(error instanceof ApiError && error.temporary)) throw error;
        stalled.set(
          task,
          error.status
            ? t("{reason}. Trying again…", { reason: error.message })
            : t("Connection lost. Reconnecting…"),
        );
      }
      showState();
      // The spread keeps a restarted server from meeting all its clients at once.
      await new Promise((resolve) => setTimeout(resolve, wait * (0.5 + Math.random() / 2)));
      wait = Math.min(2 * wait, LONGEST_WAIT_MS);
    }
  } finally {
    signal.removeEventListener("abort", clear);
    clear();
  }
}
