// The texts that the page's source asks the catalogues for, and the catalogues.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const LITERAL = String.raw`\s*("(?:[^"\\]|\\.)*")`;

export const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");

/** The text of every file under `folder` whose name has that ending. */
export function sources(folder, ending) {
  return readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => read(folder, name))
    .join("\n");
}

/** The string literals that directly follow the regular expression `lead`. */
export const literalsAfter = (lead, source) =>
  [...source.matchAll(new RegExp(lead + LITERAL, "g"))].map((match) => JSON.parse(match[1]));

export const PAGE_SOURCE = sources("assets/web/js", ".js");

export const PLURALS = literalsAfter(String.raw`\bcounted\([^"]+"[^"]+",`, PAGE_SOURCE);

export const TEXTS = new Set([
  ...literalsAfter(String.raw`\b(?:t|phrase|marked)\(`, PAGE_SOURCE),
  ...PLURALS,
  ...literalsAfter(String.raw`\{N_\(`, read("src/theme/palettes.c")),
]);

export const CATALOGUES = Object.fromEntries(
  readdirSync(join(ROOT, "assets/web/lang")).map((name) => [
    name.replace(".json", ""),
    JSON.parse(read("assets/web/lang", name)),
  ]),
);
