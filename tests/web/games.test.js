// Every game of the server's table in the page: choosing it, its rules, and what its board shows.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { PHONE, Site, assertAccessible, assertFitsPhone } from "./site.js";
import {
  cells,
  choose,
  heading,
  invite,
  notice,
  play,
  playable,
  press,
  setHidden,
  square,
} from "./steps.js";

const site = new Site();
let boards;
before(async () => {
  await site.open();
  boards = await site.call("GET", "boards");
});
after(() => site.close());

const MOTION = { reducedMotion: "no-preference" };

const nameOf = (width, cell) =>
  String.fromCharCode(97 + (cell % width)) + (Math.floor(cell / width) + 1);

const stored = (key) => site.call("GET", `game/${key}`);
const labelOf = (locator) => locator.getAttribute("aria-label");
const announced = (page) => page.locator("#announcer p").last().textContent();
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel);
const styleOf = (locator, name) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], name);

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

async function assertCentredOn(figure, name) {
  const boxes = [await figure.boundingBox(), await square(figure.page(), name).boundingBox()];
  const [a, b] = boxes.map(middleOf);
  assert(Math.hypot(a.x - b.x, a.y - b.y) < 2, `it is not on ${name}`);
}

/** Holds every animation at its start, however slow this machine is. */
async function freezeAnimations(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  return () => session.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

test("each of the server's games has a card and its rules, and starts", async (t) => {
  const page = await site.visit(t, "/new", PHONE);
  const titles = boards.games.map(({ title }) => title);
  assert.deepEqual(await page.locator(".cards label").allTextContents(), [...titles, "Custom"]);
  await assertFitsPhone(page);
  for (const { title, summary, rule, k, width, height } of boards.games) {
    await page.goto("/new");
    await choose(page, title);
    await page.getByText(summary).waitFor();
    await press(page, "Rules");
    const dialog = page.getByRole("dialog", { name: title });
    await dialog.getByText(boards.rules.find((each) => each.rule === rule).texts[k]).waitFor();
    assert((await dialog.locator(".picture .mark").count()) > 0, title);
    await page.keyboard.press("Escape");
    await page.getByLabel("Level").selectOption("Random");
    await press(page, "Start");
    await page.getByText(`${title} · `).waitFor();
    assert.equal(await playable(page), width * height, title);
  }
});

test("each game's last move is shown with the server's result", async (t) => {
  const page = await site.visit(t, "/rankings");
  for (const { board_type: board, width } of boards.games) {
    const rehearsal = await site.game({ board });
    let end = await stored(rehearsal.key);
    while (!end.game_over) end = await rehearsal.play(end.legal[0]);
    const game = await site.game({ board, moves: end.moves.slice(0, -1) });
    await page.goto(game.path);
    await square(page, nameOf(width, end.moves.at(-1))).click();
    await page.getByRole("button", { name: "Play again" }).waitFor();
    await heading(page, (await stored(game.key)).message);
    assert.equal(await page.locator(".winning-line").count(), end.winning_lines.length, board);
  }
});

test("a custom board takes a rule, and its rules follow its line", async (t) => {
  const page = await site.visit(t, "/new");
  await choose(page, "Custom");
  const anySize = boards.rules.filter((rule) => rule.any_size).map(({ title }) => title);
  const menu = page.getByRole("combobox", { name: /^Rule/ });
  assert.deepEqual(await menu.locator("option").allTextContents(), anySize);
  await menu.selectOption("Gravity");
  await page.getByLabel("Width").fill("20");
  await page.getByRole("spinbutton", { name: "In a row" }).fill("9");
  assert.equal(await page.getByRole("button", { name: "Rules" }).count(), 0);
  await page.getByRole("spinbutton", { name: "In a row" }).fill("5");
  await press(page, "Start");
  await page.getByText("Gravity · 20 × 5, 5 in a row · Move 1").waitFor();
  await press(page, "Rules");
  await page.getByRole("dialog").getByText("Five or more of your marks").waitFor();
});

test("an invited friend reads the rules in their language before joining", async (t) => {
  const link = await invite(await site.visit(t, "/new"), "Ann", "Renju");
  const friend = await site.visit(t, link, { ...PHONE, locale: "de" });
  const { texts } = await (await fetch(`${site.url}/lang/de.json`)).json();
  const renju = boards.rules.find(({ rule }) => rule === "renju");
  await press(friend, "Regeln");
  for (const text of [renju.texts[5], renju.legend])
    await friend.getByRole("dialog").getByText(texts[text][0]).waitFor();
  assert.equal(await friend.locator("dialog .forbidden-sign").count(), 1);
  await assertAccessible(friend);
  await press(friend, "Schließen");
  await friend.locator("dialog").waitFor({ state: "detached" });
});

test("a vanishing mark is dimmed, fades, keeps its player, and can be taken back", async (t) => {
  const game = await site.game({ board: "vanishing", moves: cells(3, "b2 a1 c1 a3 a2 c2") });
  const page = await site.visit(t, game.path, MOTION);
  const dimmed = "b2, X, goes with the next move";
  assert.equal(await labelOf(square(page, "b2")), dimmed);
  assert.equal(await page.locator(".fading").count(), 1);
  await square(page, "b2").hover();
  await page.locator(".reason").getByText("That square is free only after this move").waitFor();
  await page.mouse.move(0, 0);
  const thaw = await freezeAnimations(page);
  await game.play(1);
  await page.getByLabel("b2, empty").waitFor();
  assert.equal(await square(page, "b2").locator(".leaving").count(), 1);
  await thaw();
  await page.locator(".leaving").waitFor({ state: "detached" });
  assert.equal(
    await announced(page),
    `${game.x} played b1. ${game.o} to move. The mark on a1 goes next.`,
  );
  await play(page, "b2");
  const movers = await page.locator(".moves bdi").allTextContents();
  assert.deepEqual(movers, Array(4).fill([game.x, game.o]).flat());
  await press(page, "Withdraw Move");
  await press(page, "Allow");
  await square(page, "a1, O").waitFor();
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await styleOf(square(page, "a1").locator(".mark:not(.leaving)"), "opacity"), "0.35");
});

test("a tab that was away names the players of marks that have since gone", async (t) => {
  const game = await site.game({ board: "vanishing" });
  const page = await site.visit(t, game.path);
  await Promise.all([page.waitForEvent("requestfailed"), setHidden(page, true)]);
  for (const cell of cells(3, "b2 a1 c1 a3 a2 c2 b1 b2")) await game.play(cell);
  await setHidden(page, false);
  await square(page, "b2, O").waitFor();
  assert((await announced(page)).startsWith(`${game.x} played b2. ${game.o} played a1.`));
});

test("where marks fall, any square of a column shows the landing and drops there", async (t) => {
  const game = await site.game({ board: "four-in-a-row", moves: cells(7, "d6") });
  const page = await site.visit(t, game.path, MOTION);
  assert.equal(await page.locator(".falling").count(), 0);
  await square(page, "d6").hover();
  assert.equal(await labelOf(page.locator(".pointed")), "d5, empty");
  assert.equal(await styleOf(page.locator(".pointed .ghost"), "opacity"), "0.3");
  assert.equal(await page.locator(".lane").count(), 6);
  await freezeAnimations(page);
  await square(page, "d2").dispatchEvent("click");
  const falling = square(page, "d5").locator(".falling");
  assert((await falling.boundingBox()).y < (await square(page, "d1").boundingBox()).y);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await assertCentredOn(falling, "d5");
});

test("the keyboard picks a column, and a full one says so", async (t) => {
  const game = await site.game({ board: "four-in-a-row", moves: cells(7, "e6 e5 e4 e3 e2") });
  const page = await site.visit(t, game.path);
  await page.getByRole("button", { name: "Rules" }).focus();
  for (const key of ["Tab", "Tab", "Tab"]) await page.keyboard.press(key);
  assert.equal(await focused(page), "d1, empty, a mark falls to d6");
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.locator(".reason").getByText("That column is full").waitFor();
  await page.keyboard.press("Enter");
  assert.equal(await announced(page), "That column is full");
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await square(page, "f6, X").waitFor();
  assert.deepEqual((await stored(game.key)).moves.slice(5), cells(7, "e1 f6"));
});

test("a narrow column takes two taps, anywhere in it", async (t) => {
  const game = await site.game({ board: "20,20,5,gravity" });
  const page = await site.visit(t, game.path, PHONE);
  await square(page, "t3").tap();
  await notice(page, "Tap column t again to play it");
  assert.equal(await labelOf(page.locator(".aimed")), "t20, empty");
  await square(page, "t9").tap();
  await heading(page, `${game.o} to move`);
  assert.deepEqual((await stored(game.key)).moves, [399]);
});

test("a forbidden square has a sign, and says why on hover, focus and tap", async (t) => {
  const game = await site.game({ board: "renju", moves: cells(15, "f8 g9 g8 i7 h6 j9 h7 g6") });
  const why = "Forbidden: it would make two open threes at once";
  const [page, phone] = [await site.visit(t, game.path), await site.visit(t, game.path, PHONE)];
  assert.equal(await labelOf(page.locator(".square:has(.forbidden-sign)")), `h8, empty, ${why}`);
  const reason = (page) => page.locator(".reason").textContent();
  await square(page, "h8").hover();
  assert.equal(await reason(page), why);
  await page.mouse.move(0, 0);
  assert.equal(await reason(page), "");
  await square(page, "g8").focus();
  await page.keyboard.press("ArrowRight");
  assert.equal(await reason(page), why);
  await square(phone, "h8").tap({ force: true });
  assert.deepEqual([await reason(phone), await announced(phone)], [why, why]);
  await assertFitsPhone(phone);
  await assertAccessible(phone);
  assert.equal((await game.play(0)).moves.length, 9);
  await phone.locator(".forbidden-sign").waitFor({ state: "detached" });
  assert.equal(await reason(phone), "");
});

test("pointing at a move frames the small board that it sends the opponent to", async (t) => {
  const page = await site.visit(t, (await site.game({ board: "ultimate" })).path);
  await square(page, "f6").hover();
  await assertCentredOn(page.locator(".next-frame"), "h8");
});

test("the largest board shows whole on a phone and a laptop, and plays its last square", async (t) => {
  for (const screen of [PHONE, { viewport: { width: 1366, height: 650 }, hasTouch: true }]) {
    const game = await site.game({ board: "20,20,5" });
    const page = await site.visit(t, game.path, screen);
    const { x, y, width, height } = await page.locator(".board").boundingBox();
    assert(x + width <= screen.viewport.width && y + height <= screen.viewport.height);
    assert(height > 0.8 * Math.min(screen.viewport.width, screen.viewport.height));
    await square(page, "t20").click();
    await heading(page, `${game.o} to move`);
    assert.deepEqual((await stored(game.key)).moves, [399]);
  }
});

test("row 1 goes to the bottom and stays there, with the keys, lines and words", async (t) => {
  const game = await site.game({ moves: cells(3, "a1 a2 b1 b2") });
  const page = await site.visit(t, game.path);
  const isAbove = async (a, b) =>
    (await square(page, a).boundingBox()).y < (await square(page, b).boundingBox()).y;
  await press(page, "Moves");
  await page.getByLabel("Row 1 at the bottom").check();
  assert(await isAbove("a3", "a1"));
  await page.reload();
  await square(page, "c2").focus();
  await page.keyboard.press("ArrowDown");
  assert.equal(await focused(page), "c1, empty");
  await page.keyboard.press("Enter");
  await heading(page, `${game.x} wins`);
  await assertCentredOn(page.locator(".winning-line"), "b1");

  await page.goto((await site.game({ board: "ultimate", moves: cells(9, "d4") })).path);
  await page.getByText("Play in the bottom left board").waitFor();
  await assertCentredOn(page.locator(".frame"), "b2");

  await page.goto((await site.game({ board: "four-in-a-row" })).path);
  await press(page, "Moves");
  assert(await isAbove("a1", "a6"));
  assert(await page.getByLabel("Row 1 at the bottom").isHidden());
});
