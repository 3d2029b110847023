// What this browser remembers between visits. Where storage is forbidden or full, that is nothing.

const NAMES_KEPT = 8;

/**
 * @param {string} key
 * @param {string} forbidden the answer where there is no storage
 */
export function recall(key, forbidden = "") {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return forbidden;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // The choice still holds for this visit.
  }
}

/** The names typed for games here, the latest first. A name cannot hold a line break. */
export function recentNames() {
  return recall("names").split("\n").filter(Boolean);
}

/** @param {string[]} names */
export function rememberNames(...names) {
  remember("names", [...new Set([...names, ...recentNames()])].slice(0, NAMES_KEPT).join("\n"));
}

/** @param {string} name */
export function forgetName(name) {
  const others = recentNames().filter(
    (each) => each.localeCompare(name, undefined, { sensitivity: "accent" }) !== 0,
  );
  remember("names", others.join("\n"));
}

/** @type {Set<string>} */
const flags = new Set();

/**
 * A flag lasts as long as this tab, so whoever opens the next link does not inherit it.
 * @param {string} key
 */
export function raiseFlag(key) {
  flags.add(key);
  try {
    sessionStorage.setItem(key, "yes");
  } catch {
    // It still holds until the page is loaded again.
  }
}

/** @param {string} key */
export function hasFlag(key) {
  try {
    return flags.has(key) || sessionStorage.getItem(key) !== null;
  } catch {
    return false;
  }
}
