// The texts that the page's source asks the catalogues for, found without gettext.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const LITERAL = String.raw`\s*("(?:[^"\\]|\\.)*")`;

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");

/** For each match of the regular expression, the string literals that it captures. */
const literals = (pattern, source) =>
  [...source.matchAll(new RegExp(pattern, "g"))].map((match) =>
    match.slice(1).map((literal) => JSON.parse(literal)),
  );

export const PAGE_SOURCE = readdirSync(join(ROOT, "assets/web"), { recursive: true })
  .filter((name) => name.endsWith(".js"))
  .map((name) => read("assets/web", name))
  .join("\n");

export const PLURALS = literals(String.raw`\bcounted\([^")]+${LITERAL}`, PAGE_SOURCE).flat();

/** C joins string literals that follow each other. */
const C_SOURCE = readdirSync(join(ROOT, "src/core/variants"))
  .map((name) => `core/variants/${name}`)
  .concat("core/levels.c", "core/refusal.c", "protocol/reactions.c")
  .map((name) => read("src", name))
  .join("\n")
  .replaceAll(/"\s*\n\s*"/g, "");

export const TEXTS = new Set([
  ...literals(String.raw`\b(?:t|phrase|marked)\(${LITERAL}`, PAGE_SOURCE).flat(),
  ...literals(String.raw`\binContext\(${LITERAL},${LITERAL}`, PAGE_SOURCE).map((pair) =>
    pair.join("|"),
  ),
  ...PLURALS,
  ...literals(String.raw`\{N_\(${LITERAL}`, read("src/theme/palettes.c")).flat(),
  ...literals(String.raw`\bN_\(${LITERAL}`, C_SOURCE).flat(),
]);

export const LANGUAGES = readdirSync(join(ROOT, "assets/po")).map((name) =>
  name.replace(".po", ""),
);
