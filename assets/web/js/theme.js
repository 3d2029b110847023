// Applies the remembered or the system's theme before the first paint, and makes its stepper.
import { button, html } from "./dom.js";
import { useMaterial } from "./material.js";
import { recall, remember } from "./memory.js";
import { t, translate } from "./words.js";

/** @import { Material } from "./material.js" */

const root = document.documentElement;
const darkMode = matchMedia("(prefers-color-scheme: dark)");
const forcedColours = matchMedia("(forced-colors: active)");

function themeRules() {
  const sheet = [...document.styleSheets].find(({ href }) => href?.endsWith("/themes.css"));
  const rules = [...(sheet?.cssRules ?? [])];
  return rules.filter((rule) => rule.cssText.includes("[data-theme="));
}

/** @param {CSSRule[]} themes */
function systemTheme(themes) {
  const midnight = themes.findIndex((rule) => rule.cssText.includes('"Midnight"'));
  return darkMode.matches ? Math.max(midnight, 0) : 0;
}

/** @param {string} name */
function property(name) {
  return getComputedStyle(root).getPropertyValue(name).trim();
}

const themes = themeRules();
const browserColour = document.head.appendChild(html("meta", { name: "theme-color" }));

/** @param {Element} label */
function showName(label) {
  const name = translate(property("--theme-name").slice(1, -1));
  const place = `${Number(root.dataset.theme) + 1}/${themes.length}`;
  label.replaceChildren(`${name} `, html("span", {}, place));
}

/** Forced colours would take away the paper and the wood, and leave stones on a ground like them. */
function applyMaterial() {
  const material = /** @type {Material} */ (property("--material"));
  root.dataset.finish = forcedColours.matches ? "" : property("--finish");
  useMaterial(forcedColours.matches ? "tiles" : material);
}

/** @param {number} index */
function apply(index) {
  root.dataset.theme = String(index);
  browserColour.content = property("--background");
  applyMaterial();
  document.querySelectorAll(".stepper > span").forEach(showName);
}

/** @param {number} by */
function step(by) {
  const index = (Number(root.dataset.theme) + by + themes.length) % themes.length;
  remember("theme", String(index));
  apply(index);
}

function applyPreferred() {
  const saved = Number.parseInt(recall("theme"));
  apply(saved >= 0 && saved < themes.length ? saved : systemTheme(themes));
}

export function createStepper() {
  const [previous, next] = [-1, 1].map((by) => button("", () => step(by)));
  const label = html("span", { "aria-live": "polite" });
  const element = html("div", { class: "stepper", role: "group" }, previous, label, next);
  function show() {
    element.ariaLabel = t("Theme");
    previous.ariaLabel = t("Previous theme");
    next.ariaLabel = t("Next theme");
    showName(label);
  }
  show();
  return { element, show };
}

applyPreferred();
darkMode.addEventListener("change", applyPreferred);
forcedColours.addEventListener("change", applyMaterial);
