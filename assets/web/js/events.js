// Follows a game's server-sent events. This uses fetch, because EventSource gives up on a 503 and
// hides the keep-alive comments whose absence shows that a connection has died.
import { refusalOf, unreachable } from "./api.js";
import { persist } from "./connection.js";

/** @import { Game } from "./api.js" */

/** The server sends something every 15 seconds. */
const SILENCE_MS = 25_000;

/**
 * Yields a reply's text as it arrives.
 * @param {Response} reply
 */
export async function* chunksOf(reply) {
  const reader = reply.body?.pipeThrough(new TextDecoderStream()).getReader();
  while (reader) {
    const { done, value } = await reader.read().catch(unreachable);
    if (done) return;
    yield value;
  }
}

/**
 * After the end only a rematch can follow, which open users start as a new game.
 * @type {(game: Game) => boolean}
 */
export const isSettled = (game) =>
  game.game_over && (game.protected.length === 0 || game.rematch !== "");

/**
 * Listens over one connection, and throws if that ends before the game is settled.
 * @param {string} key
 * @param {(game: Game) => void} show
 * @param {AbortSignal} signal
 */
async function listen(key, show, signal) {
  const line = new AbortController();
  const hangUp = () => line.abort();
  signal.addEventListener("abort", hangUp, { signal: line.signal });
  addEventListener("offline", hangUp, { signal: line.signal });
  let watchdog = setTimeout(hangUp, SILENCE_MS);
  try {
    const options = /** @type {const} */ ({ cache: "no-store", signal: line.signal });
    const reply = await fetch(`/api/game/events/${key}`, options).catch(unreachable);
    if (!reply.ok) throw await refusalOf(reply);
    let unfinished = "";
    for await (const chunk of chunksOf(reply)) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_MS);
      const lines = (unfinished + chunk).split("\n");
      unfinished = lines.pop() ?? "";
      const latest = lines.findLast((text) => text.startsWith("data:"));
      if (!latest) continue;
      /** @type {Game} */
      const game = JSON.parse(latest.slice("data:".length));
      show(game);
      if (isSettled(game)) return;
    }
    unreachable();
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
}

/**
 * Calls `show` with the game now and at each change, until it is settled or `signal` aborts. A hidden
 * tab hangs up and catches up later, since a browser has only six connections to a server.
 * @param {string} key
 * @param {{show: (game: Game) => void, fail: (error: unknown) => void}} handlers
 * @param {AbortSignal} signal
 */
export function followGame(key, { show, fail }, signal) {
  let visit = new AbortController();
  function restart() {
    visit.abort();
    if (document.hidden || signal.aborted) return;
    visit = new AbortController();
    const watching = visit.signal;
    /** @param {() => void} reached */
    const attempt = (reached) =>
      listen(
        key,
        (game) => {
          reached();
          show(game);
        },
        watching,
      );
    persist(attempt, watching).catch((error) => watching.aborted || fail(error));
  }
  document.addEventListener("visibilitychange", restart, { signal });
  signal.addEventListener("abort", restart);
  restart();
}
