// Follows server-sent events. This uses fetch, because EventSource gives up on a 503 and
// hides the keep-alive comments whose absence shows that a connection has died.
import { refusalOf, unreachable } from "./api.js";
import { persist } from "./connection.js";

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
 * Listens over one connection, and throws if that ends before `hear` has had enough.
 * @param {string} route
 * @param {(data: any) => boolean | void} hear gives true if nothing more can follow
 * @param {AbortSignal} signal
 */
async function listen(route, hear, signal) {
  const line = new AbortController();
  const hangUp = () => line.abort();
  signal.addEventListener("abort", hangUp, { signal: line.signal });
  addEventListener("offline", hangUp, { signal: line.signal });
  let watchdog = setTimeout(hangUp, SILENCE_MS);
  try {
    const options = /** @type {const} */ ({ cache: "no-store", signal: line.signal });
    const reply = await fetch(`/api/${route}`, options).catch(unreachable);
    if (!reply.ok) throw await refusalOf(reply);
    let unfinished = "";
    for await (const chunk of chunksOf(reply)) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE_MS);
      const lines = (unfinished + chunk).split("\n");
      unfinished = lines.pop() ?? "";
      const latest = lines.findLast((text) => text.startsWith("data:"));
      if (latest && hear(JSON.parse(latest.slice("data:".length)))) return;
    }
    unreachable();
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
}

/**
 * Calls `hear` at the start and at each change, but only while the visitor is looking. A hidden tab
 * hangs up, which tells the server that the player has left, and catches up later.
 * @template Data
 * @param {string} route
 * @param {object} handlers
 * @param {(data: Data, looking: AbortSignal) => boolean | void} handlers.hear as for `listen`
 * @param {(error: unknown) => void} handlers.fail
 * @param {AbortSignal} signal
 */
export function follow(route, { hear, fail }, signal) {
  let visit = new AbortController();
  function restart() {
    visit.abort();
    if (document.hidden || signal.aborted) return;
    visit = new AbortController();
    const looking = visit.signal;
    /** @param {() => void} reached */
    const attempt = (reached) =>
      listen(
        route,
        (data) => {
          reached();
          return hear(data, looking);
        },
        looking,
      );
    persist(attempt, looking).catch((error) => looking.aborted || fail(error));
  }
  document.addEventListener("visibilitychange", restart, { signal });
  signal.addEventListener("abort", restart);
  restart();
}
