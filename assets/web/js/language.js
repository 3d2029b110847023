// Which language the page is in: the one chosen in its menu, or else the browser's.
import { fetchJson } from "./api.js";
import { persist } from "./connection.js";
import { html, svg } from "./dom.js";
import { recall, remember } from "./memory.js";
import { t, useCatalogue } from "./words.js";

/** The build makes a catalogue in /lang/ for each, and one for English. */
const TRANSLATED = new Map([
  ["de", "Deutsch"],
  ["es", "Español"],
  ["fr", "Français"],
  ["pt", "Português"],
  ["ru", "Русский"],
  ["ja", "日本語"],
]);

const GLOBE = "M12 2a10 10 0 0 0 0 20a10 10 0 0 0 0-20c-6 5-6 15 0 20c6-5 6-15 0-20M2 12h20";

const root = document.documentElement;
let loading = new AbortController();

function preferredLanguage() {
  const wanted = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((code) => code === "en" || TRANSLATED.has(code)) ?? "en";
}

/**
 * The browser's region decides how times and numbers look, if it speaks the language.
 * @param {string} code
 */
function localeOf(code) {
  const regional = new RegExp(`^${code}-([A-Z]{2}|\\d{3})$`);
  return navigator.languages.find((tag) => regional.test(tag)) ?? code;
}

/**
 * The page keeps its language if the catalogue is refused, or another is asked for meanwhile.
 * @param {string} code
 */
async function load(code) {
  loading.abort();
  loading = new AbortController();
  const { signal } = loading;
  const download = () => fetchJson(new URL(`../lang/${code}.json`, import.meta.url).href);
  const catalogue = await persist(download, signal).catch(() => undefined);
  if (!catalogue || signal.aborted) return;
  useCatalogue(localeOf(code), catalogue);
  root.lang = code;
}

export const loadPreferredLanguage = () => load(preferredLanguage());

/**
 * A globe and the language's code, under a native menu that cannot be seen until it opens.
 * @param {() => void} changed
 */
export function createLanguageMenu(changed) {
  /** @type {(language: [string, string]) => HTMLElement} */
  const option = ([code, name]) => html("option", { value: code, lang: code }, name);
  const translated = html("optgroup", {}, ...[...TRANSLATED].map(option));
  const menu = html("select", {}, option(["en", "English"]), translated);
  const code = html("span", { "aria-hidden": "true" });
  const globe = svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: GLOBE }),
  );
  const element = html("div", { class: "language button" }, globe, code, menu);
  const note = html("small");

  menu.addEventListener("change", async () => {
    const chosen = menu.value;
    remember("language", chosen);
    await load(chosen);
    if (menu.value === chosen) changed();
  });

  function show() {
    menu.value = root.lang;
    menu.ariaLabel = menu.title = t("Language");
    code.textContent = root.lang.toUpperCase();
    note.textContent = translated.label = t("Model-translated");
    note.hidden = root.lang === "en";
  }

  return { element, note, show };
}
