// Records, as files that the desktop game reads and writes too.
import { html } from "../js/dom.js";
import { counted, t } from "../js/words.js";
import { askEngine } from "./engine.js";
import { addGame, listGames } from "./games.js";
import { rules } from "./rules.js";

/** @import { Call } from "./wasm.js" */

/** One byte past the limit is enough for the engine to refuse a file. */
const MOST_BYTES = 2 ** 20 + 1;
/** The most that a reader takes from one file. */
const GAMES_A_FILE = 1000;
const DOWNLOAD_MS = 60_000;

/** @type {(name: string, text: string) => void} */
function offerFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * @param {string[]} games as they are saved, oldest first
 * @param {AbortSignal} signal
 */
async function textsOf(games, signal) {
  const records = await askEngine(
    games.map((saved) => ["record_export", saved]),
    signal,
  );
  return records.map((record) => record?.text ?? "");
}

/** @type {(games: string[], name: string, signal: AbortSignal) => Promise<void>} */
export async function saveRecords(games, name, signal) {
  const files = [""];
  (await textsOf(games, signal)).forEach((text, i) => {
    // Names may take three bytes a letter.
    const full =
      (i > 0 && i % GAMES_A_FILE === 0) || files[0].length + text.length > MOST_BYTES / 3;
    if (full) files.unshift("");
    files[0] += text;
  });
  files.reverse().forEach((text, i) => offerFile(`${name}${i ? `-${i + 1}` : ""}.ttt`, text));
}

/**
 * Adds the games of a file that are not here already, and gives the words that say so.
 * @param {Blob} file
 * @param {AbortSignal} signal
 */
export async function openRecords(file, signal) {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const [{ error, count, note, has_studies: hasStudies }] = await askEngine(
    [["record_import", bytes, bytes.length]],
    signal,
  );
  if (error) throw new Error(error);
  /** @type {Call[]} */
  const calls = Array.from({ length: count }, (_, index) => ["record_imported", index]);
  const games = (await askEngine(calls, signal)).map(({ saved }) => saved);
  const known = new Set(
    await textsOf(
      listGames().map(([, { saved }]) => saved),
      signal,
    ),
  );
  const texts = await textsOf(games, signal);
  const fresh = games.filter((_, i) => !known.has(texts[i]));
  fresh.forEach((saved, i) =>
    addGame(rules("table_show", saved, 0), Date.now() - fresh.length + i),
  );
  return [
    fresh.length > 0 &&
      counted(fresh.length, "{count} game was added.", "{count} games were added."),
    fresh.length < count && t("Here already: {count}.", { count: count - fresh.length }),
    hasStudies && t("Variations and comments were left out."),
    note,
  ]
    .filter(Boolean)
    .join(" ");
}
