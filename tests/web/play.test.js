// Playing a game in the page.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { PHONE, Site, assertFitsPhone } from "./site.js";
import { choose, confirm, heading, notice, playable, press, setHidden, square } from "./steps.js";

const site = new Site();
before(() => site.open());
after(() => site.close());

test("two browsers play one game to a win, and start the next", async (t) => {
  const ann = await site.visit(t, "/new", { failures: /status of 404/ });
  await choose(ann, "A friend by name");
  await ann.getByLabel("Your name", { exact: true }).fill("Ann");
  await ann.getByLabel("Friend's name").fill("Bob");
  await confirm(ann, "Start", "Create and play");
  await heading(ann, "Ann to move");
  await ann.getByText("Share this page's link").waitFor();
  const bob = await site.visit(t, ann.url());
  const numbers = [];
  bob.on(
    "request",
    (request) => request.method() === "PUT" && numbers.push(request.postDataJSON().move_number),
  );
  for (const [i, name] of ["a1", "a2", "b2", "b1", "c3"].entries()) {
    const [mover, watcher] = i % 2 ? [bob, ann] : [ann, bob];
    await square(mover, name).click();
    await square(watcher, `${name}, ${"XO"[i % 2]}`).waitFor();
  }
  assert.equal(await ann.locator(".prompt").textContent(), "");
  assert.deepEqual(numbers, [2, 4]);
  await heading(bob, "Ann wins");
  assert.equal(await bob.locator("#announcer p").last().textContent(), "Ann played c3. Ann wins.");
  assert.equal(await bob.locator(".winning-line").count(), 1);
  assert.equal(await playable(bob), 0);
  await bob.reload();
  await heading(bob, "Ann wins");
  assert.deepEqual(await bob.locator(".moves li").allTextContents(), [
    "a1 Ann",
    "a2 Bob",
    "b2 Ann",
    "b1 Bob",
    "c3 Ann",
  ]);
  await press(bob, "Play again");
  await heading(bob, "Bob to move");
  await bob.goBack();
  await heading(bob, "Ann wins");
});

test("the computer moves first on a custom board", async (t) => {
  const page = await site.visit(t, "/new");
  await choose(page, "Custom", "Opponent");
  await page.getByLabel("Width").fill("6");
  await page.getByLabel("Level").selectOption("Random");
  await press(page, "Start");
  await heading(page, "Your move");
  assert.equal(await page.locator(".heading p").textContent(), "6 × 5, 4 in a row · Move 2");
  assert.equal(await playable(page), 29);
});

test("the keyboard plays and cancels, and the board is one tab stop", async (t) => {
  const game = await site.game();
  const page = await site.visit(t, game.path);
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(
      () => document.activeElement.ariaLabel ?? document.activeElement.textContent,
    );
  };
  assert.equal(await type("Tab", "Tab", "Tab", "Tab"), "b2, empty");
  assert.equal(await type("ArrowUp", "ArrowUp", "ArrowRight", "ArrowRight"), "c1, empty");
  await type("Enter");
  await heading(page, `${game.o} to move`);
  assert.equal(await type(), "c1, X, last move");
  await type("Home", "PageDown", "Space");
  await heading(page, `${game.x} to move`);
  assert.equal(await type("Tab"), "Copy link");
  assert.equal(await type("Shift+Tab"), "a3, O, last move");
  assert.equal(await type("Tab", "Tab", "Tab", "Tab", "Tab", "Enter"), "Play on");
  assert.equal(await type("Escape"), "Cancel the game");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.equal((await site.call("GET", `game/${game.key}`)).cancelled, false);
  await type("Enter", "Tab", "Enter");
  await heading(page, "Game cancelled");
});

test("Ultimate shows its open and closed boards", async (t) => {
  const game = await site.game({ board: "ultimate", moves: [1, 3, 2, 6] });
  const page = await site.visit(t, game.path);
  assert.equal(await page.locator(".frame").count(), 1);
  assert.equal(await page.locator(".square:not(.dim)").count(), 9);
  assert.equal(await playable(page), 7);
  await square(page, "a1").click();
  await page.locator('.plaque[data-side="PLAYER_X"]').waitFor();
  assert.equal(await page.locator(".frame").count(), 8);
  assert.equal(
    await page.locator("#announcer").textContent(),
    `${game.x} played a1. The top left board is won by X. ${game.o} to move. Play in any open board.`,
  );
});

test("gomoku fits a phone, where the first tap aims and the second plays", async (t) => {
  const game = await site.game({ board: "gomoku" });
  const page = await site.visit(t, game.path, PHONE);
  await assertFitsPhone(page);
  assert.equal(await page.locator(".coordinates span").count(), 30);
  await page.getByText("Gomoku · Move 1").waitFor();
  for (const name of ["a1", "o15"]) await square(page, name).tap();
  await notice(page, "Tap o15 again to play it");
  await square(page, "o15").tap();
  await heading(page, `${game.o} to move`);
  assert.deepEqual((await site.call("GET", `game/${game.key}`)).moves, [224]);
});

test("a phone on its side shows the whole board", async (t) => {
  const viewport = { width: 740, height: 330 };
  const page = await site.visit(t, "/new", { ...PHONE, viewport });
  for (const board of ["classic", "ultimate", "gomoku", "20,20,5", "20,3,3", "3,20,3"]) {
    await page.goto((await site.game({ board })).path);
    const { x, y, width, height } = await page.locator(".board").boundingBox();
    assert(x >= 0 && y >= 0 && x + width <= viewport.width && y + height <= viewport.height, board);
    assert(Math.max(width, height) > 250, board);
  }
});

test("the second tap of a double tap does not press the next screen", async (t) => {
  const game = await site.game();
  const page = await site.visit(t, `/user/${game.x}`, PHONE);
  const { x, y, width, height } = await page.locator(".games a").boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  /** The tap carries its own time, however slow this machine is. */
  async function tapAfter(seconds) {
    const at = { x: x + width / 2, y: y + height - 10, timestamp: start + seconds };
    for (const type of ["mousePressed", "mouseReleased"])
      await session.send("Input.dispatchMouseEvent", {
        type,
        button: "left",
        clickCount: 1,
        ...at,
      });
  }
  await tapAfter(0);
  await heading(page, `${game.x} to move`);
  await tapAfter(0.3);
  assert.equal(await page.locator(".sent, .taken").count(), 0);
  await tapAfter(0.9);
  await heading(page, `${game.o} to move`);
});

test("the history brings coordinates, and shows whole names on a phone", async (t) => {
  const game = await site.game({ x: await site.user("W".repeat(32)), moves: [4, 0] });
  const page = await site.visit(t, game.path, PHONE);
  const coordinates = page.locator(".coordinates span:visible");
  assert.equal(await coordinates.count(), 0);
  await press(page, "Moves");
  assert.deepEqual(await coordinates.allTextContents(), [..."abc123"]);
  const cut = (names) => names.map((name) => name.scrollWidth > name.clientWidth);
  assert.deepEqual(await page.locator(".moves bdi").evaluateAll(cut), [false, false]);
  await assertFitsPhone(page);
});

test("marks draw in unless motion is reduced", async (t) => {
  const page = await site.visit(t, (await site.game({ moves: [4] })).path);
  const animation = () =>
    page
      .locator(".taken path")
      .first()
      .evaluate((path) => getComputedStyle(path).animationName);
  assert.equal(await animation(), "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  assert.equal(await animation(), "draw");
});

test("a lost connection shows, and play goes on after a restart and a 503", async (t) => {
  const game = await site.game();
  const page = await site.visit(t, game.path, { failures: /Failed to load resource/ });
  const banner = page.locator("#connection p");
  await site.stopServer();
  await banner.getByText("Connection lost").waitFor();
  await square(page, "b2").click();
  await square(page, "c3").click();
  assert.equal(await page.locator(".sent").getAttribute("aria-label"), "b2, empty");
  await page.route("**/events/*", (route) => route.fulfill({ status: 503, body: "Busy" }), {
    times: 1,
  });
  await page.getByText("The server answered 503").waitFor();
  await site.startServer();
  await banner.waitFor({ state: "detached" });
  await square(page, "b2, X").waitFor();
  await game.play(0);
  await square(page, "a1, O").waitFor();
});

test("a tab that was hidden or offline catches up", async (t) => {
  const game = await site.game();
  const page = await site.visit(t, game.path, { failures: /Failed to load resource/ });
  await Promise.all([page.waitForEvent("requestfailed"), setHidden(page, true)]);
  await game.play(0);
  await setHidden(page, false);
  await square(page, "a1, X").waitFor();
  await page.context().setOffline(true);
  await page.getByText("Connection lost").waitFor();
  await game.play(1);
  await page.context().setOffline(false);
  await square(page, "b1, O").waitFor();
});
