// The page that needs no server, as the server gives it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { PHONE, Site, assertAccessible, survey } from "./site.js";
import {
  choose,
  confirm,
  follow,
  heading,
  notice,
  play,
  playable,
  players,
  press,
  setHidden,
  square,
} from "./steps.js";
import { LANGUAGES } from "./texts.js";

const site = new Site();
before(() => site.open());
after(() => site.close());

const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
const STORED = JSON.parse(readFileSync(new URL("storage-1.json", import.meta.url)));

const visit = (t, place = "", options = {}) =>
  site.visit(t, `/play/${place}`, { serviceWorkers: "block", ...options });
const withStored = (items = STORED) => ({
  storageState: {
    cookies: [],
    origins: [
      {
        origin: site.url,
        localStorage: Object.entries(items).map(([name, value]) => ({ name, value })),
      },
    ],
  },
});
const card = (page, text) => page.locator(".card").getByText(text).waitFor();
const marks = (page) => page.locator(".taken").count();

async function playAll(page, names) {
  for (const name of names.split(" ")) await play(page, name);
}

test("two people have the six buttons and a score, and are asked for no name", async (t) => {
  const page = await visit(t);
  assert.equal(await page.locator("input:visible").count(), 0);
  await press(page, "Switch Starting Player");
  await heading(page, "O to move");
  await playAll(page, "a1 a2 b1 c3");
  await page.getByRole("button", { name: "Mode: Peaceful" }).click({ force: true });
  await notice(page, "Finish the game or start over first");
  await press(page, "Withdraw Move");
  await playAll(page, "b2 c1");
  await heading(page, "O wins");
  await press(page, "Start Over");
  await heading(page, "X to move");
  assert.deepEqual(await players(page), ["X0", "O1"]);
  await press(page, "Randomize Starting Player: OFF");
  await press(page, "Next theme");
  await page.reload();
  await page.getByRole("button", { name: "Randomize Starting Player: ON" }).waitFor();
  assert.equal(await page.locator(".six .stepper > span").textContent(), "Meadow 2/15");
  assert.deepEqual(await players(page), ["Black0", "White1"]);
});

test("the clock runs only for someone who is looking", async (t) => {
  const page = await visit(t);
  await page.clock.install();
  await press(page, "Mode: Peaceful");
  await play(page, "b2");
  await setHidden(page, true);
  await page.clock.fastForward(60_000);
  await setHidden(page, false);
  await page.locator(".countdown").getByText("3").waitFor();
  await press(page, "Rules");
  await page.clock.runFor(6000);
  await press(page, "Close");
  await page.locator(".countdown").getByText("3").waitFor();
  await page.clock.fastForward(60_000); // as when the lid was closed
  await page.locator(".countdown").getByText("3").waitFor();
  await page.clock.fastForward(5100);
  await heading(page, "X wins on time");
  await follow(page, "Play");
  await choose(page, "Peaceful");
  await press(page, "Play Frog");
  await page.getByRole("button", { name: "Mode: Peaceful" }).waitFor();
});

test("a game against the ladder is rated, reviewed and tried again", async (t) => {
  const page = await site.visit(t, "/", { serviceWorkers: "block" });
  await page.getByRole("link", { name: /^The computer/ }).click();
  await page.getByRole("radio", { name: /^Best/ }).click();
  await press(page, "Play Best");
  for (;;) {
    await page.locator("h1", { hasText: /Your move|Best wins/ }).waitFor();
    if (!(await playable(page))) break;
    await page.locator('.square[aria-disabled="false"]').first().press("Enter");
  }
  await card(page, "Rating 547 (−48)");
  await assertAccessible(page);
  await press(page, "Review");
  await card(page, /Proved: this move lost the game. Better was/);
  await press(page, "Show the win");
  await page.locator(".advice .number").first().waitFor();
  await assertAccessible(page);
  await press(page, "Try it yourself");
  await card(page, /Find a better move than [a-c][1-3]/);
  await page.goBack();
  await card(page, /Proved: this move lost the game/);
  await page.goForward();
  await press(page, "Hint");
  await card(page, "Try the marked square");
  await page.locator('.square[aria-disabled="false"]').first().press("Enter"); // the mistake again
  await card(page, "That was not the review's move");
  await press(page, "Try again");
  await card(page, "Find a better move");
  await follow(page, "Play");
  await page.getByText("Your rating: 547").waitFor();
});

test("a lesson and the daily puzzle are refuted, shown, solved and remembered", async (t) => {
  const page = await visit(t, "#/learn", { timezoneId: "Pacific/Kiritimati" });
  async function solveWithHelp() {
    await press(page, "Show the answer");
    while ((await page.locator("h1").textContent()) !== "Solved!") {
      const ring = await page.locator(".suggested").elementHandle();
      const { x, y, width, height } = await ring.boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
      await ring.waitForElementState("hidden");
      await page.locator(".suggested, h1:text('Solved!')").waitFor();
    }
  }
  await page.getByRole("link", { name: /^Forks/ }).click();
  await heading(page, "Step 1 of 4");
  await page.locator('.square[aria-disabled="false"]').last().press("Enter");
  await heading(page, "Not that one");
  await solveWithHelp();
  await press(page, "Next");
  await heading(page, "Step 2 of 4");
  await page.clock.setFixedTime(new Date("2026-12-30T12:00:00Z"));
  await follow(page, "Learn");
  await follow(page, "Solve it");
  await solveWithHelp();
  await card(page, "1 day running");
  await press(page, "More puzzles");
  await press(page, "Show the answer");
  await card(page, /Puzzle rating: \d+ \(−\d+\)/);
  await follow(page, "Learn");
  await page.reload();
  await page.getByText("Classic · 1/4").waitFor();
  await page.getByRole("link", { name: "Solved: see it again" }).waitFor();
  const days = await page.evaluate(() =>
    Object.keys(localStorage).filter((key) => key.includes(".day.")),
  );
  assert.deepEqual(days, [`tictactoe.day.${Date.parse("2026-12-31") / 86_400_000}`]);
});

test("two tabs share the game, and a new one keeps the old", async (t) => {
  const one = await visit(t);
  const two = await one.context().newPage();
  await two.goto("/play/");
  await play(one, "a1");
  await heading(two, "O to move");
  await play(two, "b2");
  await one.locator('.taken[aria-label^="b2,"]').waitFor();
  await follow(two, "Play");
  await choose(two, "Ultimate", "Someone here");
  await press(two, "Start");
  await square(one, "i9").waitFor();
  await follow(one, "History");
  await press(one, "Continue");
  await heading(two, "X to move");
  await square(two, "i9").waitFor({ state: "detached" });
  assert.equal(await marks(two), 2);
});

test("where storage is refused, it says so and plays on", async (t) => {
  const page = await visit(t);
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await page.reload();
  await playAll(page, "a1 a2 b1 b2 c1");
  await page.getByRole("status").getByText("This browser refuses to save").waitFor();
  await assertAccessible(page);
  await follow(page, "History");
  await page.getByText("X won").waitFor();
});

test("what the first format stored opens whole, and a later one's is left alone", async (t) => {
  const later = {
    "tictactoe.game.later": JSON.stringify({ saved: "2 7 7", at: 1 }),
    "tictactoe.game.torn": "{",
  };
  const page = await visit(t, "", withStored({ ...STORED, ...later }));
  await heading(page, "Your move");
  assert.equal(await marks(page), 2);
  await page.clock.setFixedTime(new Date("2026-12-31T12:00:00Z"));
  await follow(page, "Learn");
  for (const text of ["1 day running", "Classic · 2/4", "Solved: 1"])
    await page.getByText(text).waitFor();
  await follow(page, "Play");
  await choose(page, "Classic");
  await page.getByRole("radio", { name: "Frog ✓ Beaten" }).waitFor();
  await follow(page, "History");
  await page.getByText("This game cannot be read").waitFor();
  assert.equal(await page.locator(".kept li").count(), 4);
  assert.equal(
    await page.evaluate(() => localStorage["tictactoe.game.later"]),
    later["tictactoe.game.later"],
  );
});

test("records are saved, opened once, and deleted, and a name in them stays text", async (t) => {
  const page = await visit(t, "#/history");
  const open = (text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.ttt", mimeType: "text/plain", buffer: Buffer.from(text) });
  const outcome = (text) => page.getByRole("alert").getByText(text).waitFor();
  await open("(;GM[4]SZ[15]PB[<b>Ann]PW[Bob];B[hh]C[Fine];W[ii])");
  await outcome("1 game was added. Variations and comments were left out.");
  await page.getByText("<b>Ann against Bob").waitFor();
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save all games")]);
  const text = readFileSync(await file.path(), "utf8");
  assert.match(text, /^Board: gomoku$.*^Moves: h8 i9$/ms);
  await open(text);
  await outcome("Here already: 1.");
  await open("h8 i9 h8");
  await outcome("That square is taken");
  await confirm(page, "Delete");
  await page.getByText("Your games will be listed here.").waitFor();
});

const PLACES = ["#/new", "#/learn", "#/history", "#/puzzles/renju", "#/review/won", "#/"];

for (const [name, device] of Object.entries({ upright: PHONE, sideways: SIDEWAYS })) {
  test(`on a phone held ${name}, each view is accessible and its board is in sight`, async (t) => {
    const page = await visit(t, "", { ...device, ...withStored() });
    for (const place of PLACES) {
      const old = await page.locator("main > *").first().elementHandle();
      await page.goto(`/play/${place}`);
      await old.waitForElementState("hidden");
      await assertAccessible(page);
      const { width, height } = device.viewport;
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, place);
      for (const board of await page.locator(".board").all()) {
        const box = await board.boundingBox();
        assert(
          box.y >= 0 && box.y + box.height <= height && box.width > 280,
          `${place} ${JSON.stringify(box)}`,
        );
      }
    }
  });
}

test("each view fits a phone in each language", async (t) => {
  const page = await visit(t, "", { ...PHONE, ...withStored() });
  assert.deepEqual(await survey(page, LANGUAGES, PLACES), []);
});

test("five in a row offers an even start, which the next game has too", async (t) => {
  const page = await visit(t, "#/new?against=person");
  await page.getByText("Even start").waitFor({ state: "hidden" });
  await choose(page, "Gomoku");
  await choose(page, "Even start");
  await assertAccessible(page);
  await press(page, "Start");
  await playAll(page, "a1");
  await page.reload();
  await playAll(page, "a2");
  assert.equal(await marks(page), 6);
  await press(page, "Start Over");
  await page.waitForFunction(() => document.querySelectorAll(".taken").length === 4);
});
