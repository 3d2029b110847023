// The sizes of the static site, and its engine's speed in Chromium beside the terminal program's.
//   TTT_PREFIX=INSTALLED TTT_SITE=FOLDER node tests/bench/browser.js
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";

import { squareName } from "../../assets/web/js/describe.js";
import { FileHost } from "../web/file-host.js";
import { RELEASE, SITE, cli, load, packed, siteFiles, tableAfter } from "../web/modules.js";
import { launchChromium } from "../web/site.js";

const [ROUNDS, BEST, AMPLE_MS] = [5, 4, 600_000];

/** The positions and the work of `tictactoe-cli bench`. */
const SEARCHES = {
  gomoku: [200_000, "h8 i9 j7", "h8 h7 j9 i8 g6 j7", "i1 f4 h2 e2 i3 h3 e4 h4"],
  ultimate: [
    200_000,
    "",
    "a2 b4 d2 b6 e9 d8 b5 f5 i6 g8 c4 h2 f4 h3 e7 f3 i9 i8 i5 h4",
    "a2 b4 d2 b6 e9 d8 b5 f5 i6 g8 c4 h2 f4 h3 e7 f3 i9 i8 i5 h4 f2 i4 h1 e3 e8 e4 d3 c9 g9 a9 b7 d1 a1 b1 e2 d6 a7 b2 d4 a3 c7 i2 g4 c2 g5 c5 h5 e5 d5",
  ],
};

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const kilobytes = (names) => (packed(names) / 1000).toFixed(1);

/** What a first visit has asked for by the time that a move is on the board. */
async function firstMove(browser, host, locale) {
  const page = await browser.newPage({ locale, serviceWorkers: "block" });
  host.asked.length = 0;
  await page.goto(host.url);
  await page.locator(".square").first().click();
  await page.locator(".taken").waitFor();
  console.log(
    `To the first move in ${locale}: ${kilobytes(host.asked)} KB gzipped, in ${host.asked.length} files`,
  );
  return page;
}

const timeInWorker = (page, calls) =>
  page.evaluate(
    async ([script, calls]) => {
      window.engine ??= new Worker(script, { type: "module" });
      const ask = (calls) =>
        new Promise((resolve) => {
          window.engine.onmessage = ({ data }) => resolve(data.answers);
          window.engine.postMessage({ language: "en", calls });
        });
      await ask([]);
      const began = performance.now();
      const nodes = (await ask(calls)).reduce((sum, answer) => sum + answer.nodes, 0);
      return { nodes, per_second: (1000 * nodes) / (performance.now() - began) };
    },
    [`${RELEASE}/js/worker.js`, calls],
  );

async function compareSpeed(page) {
  const rules = await load("rules");
  const runs = [];
  for (let round = 0; round < ROUNDS; round++) {
    const run = { native: JSON.parse(cli(["bench", "--json"])), browser: {} };
    for (const [board, [nodes, ...games]] of Object.entries(SEARCHES)) {
      const calls = games.map((moves) => [
        "engine_move",
        tableAfter(rules, board, moves).saved,
        BEST,
        0,
        AMPLE_MS,
        nodes,
      ]);
      run.browser[board] = await timeInWorker(page, calls);
    }
    runs.push(run);
  }
  for (const board of Object.keys(SEARCHES)) {
    const [native, browser] = ["native", "browser"].map((where) =>
      Math.round(median(runs.map((run) => run[where][board].per_second))),
    );
    const share = Math.round((100 * browser) / native);
    console.log(`${board}: ${browser} a second, ${share}% of ${native} (${runs[0].native.path})`);
  }
}

/** Each level's moves through a game of each kind. Both sides have their usual time. */
async function compareMoves() {
  const [rules, engine] = [await load("rules"), await load("engine")];
  const LEVELS = [
    "random",
    "easy",
    "medium",
    "hard",
    "best",
    "frog",
    "mouse",
    "pig",
    "fox",
    "wolf",
  ];
  let [same, all, longest] = [0, 0, 0];
  for (const { board_type: board } of JSON.parse(readFileSync(join(SITE, RELEASE, "boards.json")))
    .games) {
    let moves = "";
    for (let seed = 0; seed < 3 * LEVELS.length; seed++) {
      if (tableAfter(rules, board, moves).game.game_over) moves = "";
      const [{ saved, game }, level, began] = [
        tableAfter(rules, board, moves),
        (3 * seed) % LEVELS.length,
        performance.now(),
      ];
      const own = squareName(game, engine("engine_move", saved, level, seed, 0, 0).move);
      longest = Math.max(longest, performance.now() - began);
      const theirs = cli(
        ["move", "--board", board, "--level", LEVELS[level], "--seed", String(seed)],
        `${moves}\n`,
      ).trim();
      [same, all, moves] = [same + (own === theirs), all + 1, `${moves} ${theirs}`];
    }
  }
  console.log(
    `The same move in ${same} of ${all} positions; the longest took ${Math.round(longest)} ms in Node`,
  );
}

const all = siteFiles();
const bytes = all.reduce((sum, name) => sum + statSync(join(SITE, name)).size, 0);
console.log(
  `Everything: ${kilobytes(all)} KB gzipped, ${Math.round(bytes / 1000)} KB as it is, in ${all.length} files`,
);
const [browser, host] = [await launchChromium(), await FileHost.start(SITE)];
await firstMove(browser, host, "ru");
await compareSpeed(await firstMove(browser, host, "en"));
await browser.close();
host.stop();
await compareMoves();
