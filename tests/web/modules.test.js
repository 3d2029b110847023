// The WebAssembly modules agree with the programs that are built from the same source.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { squareName } from "../../assets/web/js/describe.js";
import { RELEASE, SITE, cli, load, tableAfter } from "./modules.js";
import { Site } from "./site.js";

const [rules, engine, site] = [await load("rules"), await load("engine"), new Site()];
await site.startServer();
after(() => site.close());

const AMPLE_MS = 60_000;
const OPENINGS = {
  classic: "b2",
  vanishing: "a1 b2 c3 a2 c2 c1",
  misere: "a1",
  "four-in-a-row": "d6 d5 c6",
  ultimate: "e5 d4 a1",
  gomoku: "h8 i9 j7",
  renju: "h8 a1 i8 a3 j9 a5 j10 o15",
  "6,6,4": "c3 d4",
};

test("each level makes the terminal's move from the same seed", () => {
  const LEVELS = { random: 0, frog: 5, easy: 1, medium: 2, hard: 3 };
  const found = new Set();
  for (const [board, moves] of Object.entries(OPENINGS)) {
    const { saved, game } = tableAfter(rules, board, moves);
    // Given a time, the terminal's Best uses all of it, except where it knows the whole game.
    const levels = { ...LEVELS, ...(board === "classic" && { best: 4 }) };
    Object.entries(levels).forEach(([name, level], i) => {
      const options = [
        "--board",
        board,
        "--level",
        name,
        "--seed",
        String(7 + i),
        "--time",
        String(AMPLE_MS),
      ];
      const own = squareName(game, engine("engine_move", saved, level, 7 + i, AMPLE_MS, 0).move);
      assert.equal(
        own,
        JSON.parse(cli(["move", "--json", ...options], `${moves}\n`)).move,
        `${board} ${name}`,
      );
      found.add(own);
    });
  }
  assert(found.size > 15);
});

test("a local game has the keys of the server's, and shows the same board", async () => {
  const SHOWN =
    "board_type rule width height k board moves legal current_player winner winning_lines game_over ending small_boards marks_fall fading forbidden mode series";
  for (const [board, moves] of [...Object.entries(OPENINGS), ["classic", "a1 a2 b1 b2 c1"]]) {
    const { game } = tableAfter(rules, board, moves);
    const served = await site.call(
      "GET",
      `game/${(await site.game({ board, moves: game.moves })).key}`,
    );
    assert.deepEqual(Object.keys(game), Object.keys(served));
    for (const key of SHOWN.split(" ")) assert.deepEqual(game[key], served[key], `${board} ${key}`);
  }
});

function importOf(bytes) {
  const { error, count } = engine("record_import", bytes, bytes.length);
  const texts = Array.from(
    { length: count },
    (_, i) => engine("record_export", engine("record_imported", i).saved).text,
  );
  return error ?? texts.join("");
}

function throughTerminal(bytes) {
  const data = mkdtempSync(join(tmpdir(), "ttt-records-"));
  try {
    cli(["import", "--data", data], bytes);
    return cli(["export", "--all", "--data", data]);
  } catch (error) {
    return error.stderr;
  } finally {
    rmSync(data, { recursive: true });
  }
}

const lines = (text) => text.split("\n").filter(Boolean);

test("the samples of records, but for RIF, give the games that they give in the terminal", () => {
  const folder = new URL("../record/", import.meta.url);
  const names = readdirSync(folder, { recursive: true }).filter(
    (name) => /\.(ttt|psq|txt|rec|sgf)$/.test(name) && name !== "variations.sgf",
  );
  assert(names.length > 15);
  for (const name of names) {
    const bytes = readFileSync(new URL(name, folder));
    const [own, theirs] = [importOf(bytes), throughTerminal(bytes)];
    if (own.startsWith("Tic-Tac-Toe")) assert.deepEqual(lines(own), lines(theirs), name);
    else assert(theirs.includes(own), `${name}: ${own}`);
  }
  assert.match(
    importOf(readFileSync(new URL("imports/game.rif", folder))),
    /only in the desktop game/,
  );
});

test("names in any encoding come through as they do in the terminal", () => {
  const record = (name) => `(;GM[4]SZ[15]PB[${name}]PW[ÉVA\u200b];B[hh];W[ii])`;
  for (const bytes of [
    Buffer.from(record("E\u0301va")),
    Buffer.from(record("👨‍👩‍👧🇩🇪🇫🇷".repeat(12))),
    Buffer.from(`\ufeff${record("一\u202e郎")}`, "utf16le"),
    Buffer.from("(;GM[4]SZ[15]CA[Shift_JIS]PB[\x88\xea\x98\x59];B[hh])", "latin1"),
    Buffer.from("(;GM[4]SZ[15]PB[Zo\xeb];B[hh])", "latin1"),
  ])
    assert.deepEqual(lines(importOf(bytes)), lines(throughTerminal(bytes)));
});

test("the daily puzzle is the terminal's", () => {
  for (const date of ["2026-12-31", "2027-01-02", "2027-01-03", "2030-06-15"]) {
    const { id } = JSON.parse(cli(["puzzles", "--json", "--daily", date]));
    engine("progress_start", Date.parse(date) / 86_400_000, 0);
    const { number } = engine("puzzle_open", "daily", "", 0);
    assert.equal(`${engine("puzzle_show", "X", "O", false).game.board_type}-${number}`, id);
  }
});

test("each language has the engine's texts", () => {
  const read = (code) =>
    JSON.parse(readFileSync(join(SITE, RELEASE, `lang/${code}.engine.json`))).texts;
  for (const code of ["de", "es", "fr", "ja", "pt", "ru"])
    for (const text of [
      "Find the defence",
      "Forks",
      "Line %d: %s",
      "Best now is %s: %s.",
      "That square is taken",
    ])
      assert(read(code)[text], `${code}: ${text}`);
});
