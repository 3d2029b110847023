// A match between two friends, from the code to the review.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { PHONE, Site, assertAccessible, assertFitsPhone } from "./site.js";
import {
  confirm,
  follow,
  heading,
  invite,
  join,
  notice,
  play,
  press,
  prompt,
  setHidden,
  submit,
} from "./steps.js";

const site = new Site();
before(() => site.open());
after(() => site.close());

const score = (page) => page.locator(".wins").allTextContents();
const titled = (page, title) =>
  page.waitForFunction((start) => document.title.startsWith(start), title);

async function meet(t, series = "0") {
  const ann = await site.visit(t, "/", { serviceWorkers: "block" });
  await ann.getByRole("link", { name: /^A friend/ }).click();
  await ann.getByLabel("Series").selectOption(series);
  await invite(ann, "Ann");
  const code = await ann.locator("code").textContent();
  const bob = await site.visit(t, "/", { ...PHONE, failures: /status of 404/ });
  const form = await submit(bob, "Code", { "Did a friend": "../.." });
  await form.getByText("No game is waiting under that code").waitFor();
  await submit(bob, "Code", { "Did a friend": ` ${code.toLowerCase()}` });
  return [ann, await join(bob, "Bob")];
}

test("best of three by code, with a draw, ends in a review", async (t) => {
  const [ann, bob] = await meet(t, "3");
  await play(ann, "b2");
  await press(bob, "Offer a draw");
  await prompt(ann, "Bob (guest) offers a draw.");
  await press(ann, "Decline");
  await notice(bob, "The draw was declined");
  await press(ann, "Offer a draw");
  await assertAccessible(bob);
  await press(bob, "Accept");
  await heading(ann, "A draw was agreed");
  await follow(bob, "Play");
  await bob.getByRole("link", { name: "Best of 3 (0–0)" }).click();
  for (const first of [bob, ann]) {
    await press(ann, "Next game");
    await prompt(bob, "The next game is waiting for you");
    await ann.locator(".square:not(.taken)").nth(8).waitFor();
    for (const page of [ann, bob]) assert.equal(await page.getByText("Away").count(), 0);
    await press(bob, "Next game");
    await heading(first, "Your move");
    await play(first, "a1");
    await play(first === ann ? bob : ann, "b1");
    await confirm(bob, "Resign");
  }
  await prompt(ann, "You win the series!");
  await prompt(bob, "Ann (guest) wins the series!");
  assert.deepEqual(await score(bob), ["2", "0"]);
  assert.match(await bob.locator(".detail").textContent(), /Best of 3 · Draws: 1/);
  await assertFitsPhone(bob);
  await press(ann, "Review");
  await ann.getByText("Move 2 of 2: Bob (guest) played b1").waitFor();
  await ann.getByText("Better was b2").waitFor();
  await follow(ann, "Back to the game");
  await prompt(ann, "You win the series!");
});

test("a player sees whether the other is there, and a hidden tab calls its player", async (t) => {
  const [ann, bob] = await meet(t);
  await ann.locator(".presence.here").waitFor();
  await titled(ann, "● Your move");
  await bob.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.pitches = [];
    OscillatorNode.prototype.start = function (...when) {
      window.pitches.push(this.frequency.value);
      start.apply(this, when);
    };
  });
  await setHidden(bob, true);
  await ann.locator(".presence").getByText("Away").waitFor();
  await play(ann, "b2");
  await titled(bob, "● Your move");
  assert.deepEqual((await bob.evaluate(() => window.pitches)).slice(-2), [659, 880]);
  await setHidden(bob, false);
  await ann.locator(".presence.here").waitFor();
});

test("reactions arrive until they are muted", async (t) => {
  const [ann, bob] = await meet(t);
  await press(bob, "Say…");
  await assertAccessible(bob);
  await bob.getByLabel("Mute reactions").check();
  await press(bob, "Hello!");
  await notice(ann, "Bob (guest): Hello!");
  assert.equal(await bob.getByLabel("Mute reactions").isVisible(), false);
  await press(ann, "Say…");
  await press(ann, "Oops!");
  await notice(ann, "You: Oops!");
  await play(ann, "b2");
  await heading(bob, "Your move");
  assert.doesNotMatch(await bob.locator(".notice").textContent(), /Oops/);
});

test("a hosted server's bare address, and a short link, lead to the waiting game", async (t) => {
  const hosted = await site.beside("--show-invitation");
  const { token } = await hosted.call("POST", "guest", { user_name: "Ann" });
  const { code } = await hosted.call("POST", "invite", {}, token);
  const page = await hosted.visit(t, "/");
  await page.getByText("Ann (guest) invites you to play").waitFor();
  await follow(page, "Play");
  await heading(page, "Tic-Tac-Toe");
  await page.goto(`/join/${code.toLowerCase()}`);
  await join(page);
  await heading(page, "Ann (guest) to move");
});

test("the rankings have a rating beside the score, and rank only settled ones by it", async (t) => {
  const tokens = [];
  for (const name of ["Di", "Ed"]) tokens.push(await site.account(name, "correct horse"));
  const { key } = await site.game({
    x: "Di",
    o: "Ed",
    board: "gomoku",
    moves: [0],
    token: tokens[0],
  });
  await site.call("PUT", `game/${key}`, { position: 1 }, tokens[1]);
  await site.call("PUT", `game/resign/${key}`, {}, tokens[1]);
  const page = await site.visit(t, "/rankings");
  await page.getByLabel("Ratings in").selectOption("gomoku");
  await page.getByText("1662?").waitFor();
  assert.deepEqual(await page.locator("td.rating").allTextContents(), ["1662?", "1338?"]);
  await follow(page, "Sort by rating");
  await page.getByText("Nobody has a settled rating").waitFor();
});
