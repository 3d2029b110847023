// The page's side of the worker that runs the engine.
import { t } from "../js/words.js";
import { addressOf } from "./files.js";

/** @import { Call } from "./wasm.js" */

/** @type {Worker | undefined} */
let worker;
/** @type {{resolve: (answers: any[]) => void, reject: (error: Error) => void}[]} oldest first */
const waiting = [];

/** @param {unknown} [cause] */
function stop(cause) {
  worker?.terminate();
  worker = undefined;
  const error = new Error(
    t("The computer could not be started. Check the connection, and try again."),
    { cause: { cause } },
  );
  for (const { reject } of waiting.splice(0)) reject(error);
}

/** Call it early to have the engine ready. */
export function startEngine() {
  if (worker) return worker;
  worker = new Worker(addressOf("js/worker.js"), { type: "module" });
  worker.onerror = stop;
  worker.onmessage = ({ data }) =>
    data.answers ? waiting.shift()?.resolve(data.answers) : stop(data.error);
  return worker;
}

/**
 * Makes some calls in a row. A search cannot be interrupted, so one that is still running when its
 * view is left ends with the worker.
 * @param {Call[]} calls
 * @param {AbortSignal} signal
 * @returns {Promise<any[]>}
 */
export async function askEngine(calls, signal) {
  signal.throwIfAborted();
  startEngine().postMessage({ language: document.documentElement.lang, calls });
  const abandon = () => waiting.length > 0 && stop();
  signal.addEventListener("abort", abandon);
  try {
    return await new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  } finally {
    signal.removeEventListener("abort", abandon);
  }
}
