// What the theme's boards are made of, and the parts of the page that change with it.

/** @import { Child } from "./dom.js" */
/** @typedef {"tiles" | "pen" | "chalk" | "neon" | "wood"} Material */

/** @type {Material} */
let current = "tiles";
/** @type {WeakMap<Element, () => Child[]>} */
const contents = new WeakMap();
const changes = new EventTarget();

export const material = () => current;

/** @param {Element} element */
function refill(element) {
  const children = contents.get(element)?.() ?? [];
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * Fills an element now, and again with each new material for as long as it is on the page.
 * @template {Element} T
 * @param {T} element
 * @param {() => Child[]} content
 */
export function followingMaterial(element, content) {
  contents.set(element, content);
  element.setAttribute("data-follows", "");
  refill(element);
  return element;
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onMaterialChange(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

/** @param {Material} next */
export function useMaterial(next) {
  document.documentElement.dataset.material = next;
  if (next === current) return;
  current = next;
  for (const element of document.querySelectorAll("[data-follows]"))
    if (element.isConnected) refill(element);
  changes.dispatchEvent(new Event("change"));
}
