// What the page keeps. Each game and each result has a key of its own, so two tabs never overwrite
// each other's. What the browser refuses is kept until the page is closed.

const PREFIX = "tictactoe.";

/** @type {Map<string, string | null>} the changes that the browser has yet to take */
const unsaved = new Map();

/** Fires "change" when `isRefused` may have changed. */
export const storage = new EventTarget();

export const isRefused = () => unsaved.size > 0;

/**
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @returns {any} undefined for what is missing or damaged
 */
export const read = (key) =>
  attempt(
    () =>
      JSON.parse(
        String(unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(PREFIX + key)),
      ) ?? undefined,
  );

/**
 * @param {string} key
 * @param {unknown} value undefined removes it
 */
export function write(key, value) {
  unsaved.set(key, JSON.stringify(value) ?? null);
  // Removals come first, since they may make room for the rest.
  for (const [each, text] of [...unsaved].sort(
    ([, a], [, b]) => Number(a !== null) - Number(b !== null),
  ))
    attempt(() => {
      if (text === null) localStorage.removeItem(PREFIX + each);
      else localStorage.setItem(PREFIX + each, text);
      unsaved.delete(each);
    });
  storage.dispatchEvent(new Event("change"));
}

/**
 * All that is kept under `kind`.NAME, oldest first.
 * @param {string} kind
 * @returns {[name: string, value: any][]}
 */
export function readAll(kind) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? []).flatMap((key) =>
    key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
  );
  return [...new Set([...stored, ...unsaved.keys()])]
    .filter((key) => key.startsWith(`${kind}.`))
    .map((key) => /** @type {[string, any]} */ ([key.slice(kind.length + 1), read(key)]))
    .filter(([, value]) => typeof value?.at === "number")
    .sort(([, a], [, b]) => a.at - b.at);
}

/**
 * @param {() => void} listener is called when another tab has changed something
 * @param {AbortSignal} signal
 */
export function onChangeElsewhere(listener, signal) {
  addEventListener("storage", ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && listener(), {
    signal,
  });
}
