// The WebAssembly modules of the built site, started in Node, and the terminal program beside them.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { startModule } from "../../assets/web/play/wasm.js";

export const SITE = process.env.TTT_SITE;
export const RELEASE = readdirSync(SITE).find((name) => name.startsWith("v-"));

export const siteFiles = () =>
  readdirSync(SITE, { recursive: true }).filter((name) => statSync(join(SITE, name)).isFile());

/** The bytes that those files take with gzip. */
export const packed = (names) =>
  names.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);

export const load = (name) => startModule(readFileSync(join(SITE, RELEASE, `${name}.wasm`)));

export const cli = (words, input = "") =>
  execFileSync(join(process.env.TTT_PREFIX, "bin", "tictactoe-cli"), words, {
    input,
    encoding: "utf8",
    stdio: "pipe",
  });

/** A table for two people after moves such as "b2 a1". */
export function tableAfter(rules, board, moves) {
  let table = rules("table_new", "", board, -1, 0, 0);
  for (const name of moves.split(" ").filter(Boolean)) {
    const cell = (name.slice(1) - 1) * table.game.width + name.charCodeAt(0) - 97;
    table = rules("table_act", table.saved, "move", cell, 0);
  }
  return table;
}
