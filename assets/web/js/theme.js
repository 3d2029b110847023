// Applies the remembered or the system's theme before the first paint, and adds its stepper.
import { button, html, part } from "./dom.js";
import { recall, remember } from "./memory.js";

const root = document.documentElement;
const darkMode = matchMedia("(prefers-color-scheme: dark)");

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

function addStepper() {
  const themes = themeRules();
  const count = themes.length;
  const label = html("span", { "aria-live": "polite" });
  const browserColour = document.head.appendChild(html("meta", { name: "theme-color" }));

  /** @param {number} index */
  function apply(index) {
    root.dataset.theme = String(index);
    browserColour.content = property("--background");
    label.textContent = `${property("--theme-name").slice(1, -1)} ${index + 1}/${count}`;
  }

  /** @param {number} by */
  function step(by) {
    const index = (Number(root.dataset.theme) + by + count) % count;
    remember("theme", String(index));
    apply(index);
  }

  function applyPreferred() {
    const saved = Number.parseInt(recall("theme"));
    apply(saved >= 0 && saved < count ? saved : systemTheme(themes));
  }

  applyPreferred();
  darkMode.addEventListener("change", applyPreferred);
  part("footer").append(
    html(
      "div",
      { class: "stepper", role: "group", "aria-label": "Theme" },
      button("", () => step(-1), { "aria-label": "Previous theme" }),
      label,
      button("", () => step(1), { "aria-label": "Next theme" }),
    ),
  );
}

addStepper();
