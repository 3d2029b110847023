// Applies the remembered theme before the first paint, and adds the stepper that changes it.
import { button, html, part } from "./dom.js";
import { recall, remember } from "./memory.js";

const root = document.documentElement;

function countThemes() {
  const sheet = [...document.styleSheets].find(({ href }) => href?.endsWith("/themes.css"));
  const rules = [...(sheet?.cssRules ?? [])];
  return rules.filter((rule) => rule.cssText.includes("[data-theme=")).length;
}

/** @param {string} name */
function property(name) {
  return getComputedStyle(root).getPropertyValue(name).trim();
}

function addStepper() {
  const count = countThemes();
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

  const saved = Number.parseInt(recall("theme"));
  apply(saved >= 0 && saved < count ? saved : 0);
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
