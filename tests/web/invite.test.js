// Playing a friend by invitation.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { PHONE, Site, assertAccessible, assertFitsPhone } from "./site.js";
import {
  buttons,
  confirm,
  follow,
  heading,
  invite,
  join,
  notice,
  play,
  playable,
  players,
  press,
  prompt,
  square,
} from "./steps.js";

const site = new Site();
before(() => site.open());
after(() => site.close());

/** The pages of a host and of the friend who has joined. */
async function pair(t, { names = ["Ann", "Bob"], choices = [], at = site, ...options } = {}) {
  const host = await at.visit(t, "/new", options);
  const link = await invite(host, names[0], ...choices);
  return [host, await join(await at.visit(t, link, options), names[1])];
}

test("friends join, resign and play again, while a third watches", async (t) => {
  const ann = await site.visit(t, "/new");
  const link = await invite(ann, "Ann");
  assert.equal(link, ann.url());
  assert.equal(await playable(ann), 0);
  await ann.getByText("This link works only on this computer").waitFor();
  await ann.getByText(/The invitation expires on \w+ \d+, \d{4}/).waitFor();
  await ann.evaluate(() => delete Navigator.prototype.clipboard);
  await press(ann, "Copy link");
  await ann.getByText("Link copied").waitFor();
  await assertAccessible(ann);

  const bob = await site.visit(t, link, PHONE);
  const eve = await site.visit(t, link);
  await bob.getByText("Ann (guest) invites you to play").waitFor();
  await assertAccessible(bob);
  await assertFitsPhone(bob);
  await join(bob, "Bob");
  await prompt(eve, "You are watching");
  await heading(ann, "Your move");
  assert.deepEqual(await Promise.all([ann, bob, eve].map(playable)), [9, 0, 0]);
  assert.deepEqual(await buttons(eve), ["Copy link", "Moves"]);
  assert.equal(await bob.evaluate(() => document.cookie), "");

  await play(ann, "c3");
  await bob.reload();
  await play(bob, "a1");
  await confirm(bob, "Resign");
  await heading(eve, "Ann (guest) wins: Bob (guest) resigned");
  await press(bob, "Play again");
  await prompt(ann, "A rematch is waiting for you.");
  await press(ann, "Play again");
  await press(eve, "Next game");
  for (const page of [ann, eve]) await heading(page, "Bob (guest) to move");
  await heading(bob, "Your move");
  assert.deepEqual(await Promise.all([ann, bob, eve].map(playable)), [0, 9, 0]);
});

test("each end of a take-back gives a word, and Resign stays after one", async (t) => {
  const [ann, bob] = await pair(t, PHONE);
  await play(ann, "a1");
  await press(ann, "Withdraw Move");
  await prompt(bob, "Ann (guest) asks to take back move 1, a1");
  await assertAccessible(bob);
  await assertFitsPhone(bob);
  await press(bob, "Decline");
  await notice(ann, "The take-back was declined");
  await press(ann, "Withdraw Move");
  await prompt(bob, "asks to take back");
  await play(bob, "b2");
  await notice(ann, "The game went on");
  const [line, word] = await Promise.all(
    [".prompt", ".notice"].map((part) => ann.locator(part).boundingBox()),
  );
  assert(word.y >= line.y + line.height, "the notice leaves the prompt uncovered");
  await press(bob, "Withdraw Move");
  await press(ann, "Allow");
  await notice(bob, "The move was taken back");
  assert.equal(await bob.locator(".taken").count(), 1);
  assert.deepEqual(await buttons(bob), ["Copy link", "Moves", "Say…", "Offer a draw", "Resign"]);
  await confirm(bob, "Resign");
  await heading(ann, "Ann (guest) wins: Bob (guest) resigned");
});

test("unnamed guests are told why they won and lost, and of a rematch while it waits", async (t) => {
  const [host, friend] = await pair(t, { names: [] });
  assert.deepEqual(await players(friend), ["XGuest X", "O youGuest O"]);
  await play(host, "a1");
  await play(friend, "b1");
  await confirm(friend, "Resign");
  await heading(host, "You win: your opponent resigned");
  await heading(friend, "You resigned");
  await press(friend, "Play again");
  await prompt(host, "A rematch is waiting for you.");
  await follow(host, "Games");
  await host.locator(".games").getByText("A rematch is waiting for you.").waitFor();
  await host.goBack();
  await prompt(host, "A rematch is waiting for you.");
  await confirm(friend, "Cancel the game");
  await host.getByRole("button", { name: "Next game" }).waitFor();
  assert.equal(await host.locator(".prompt").textContent(), "");
});

test("a running clock goes on through a reload, and gets its full time after a restart", async (t) => {
  const failures = /Failed to load resource/;
  const [ann, bob] = await pair(t, { choices: ["Competitive", "60"], failures });
  await play(ann, "b2");
  await bob.getByRole("timer").getByText("59").waitFor();
  await bob.reload();
  assert(Number(await bob.getByRole("timer").textContent()) < 60);
  await assertAccessible(bob);
  await site.stopServer();
  await site.startServer();
  await prompt(bob, "Get ready");
  assert.equal(await bob.getByRole("timer").textContent(), "60");
  await play(bob, "a1");
  await square(ann, "a1, O").waitFor();
});

test("a claim is mentioned halfway through the wait, and offered at its end", async (t) => {
  const [ann, bob] = await pair(t, { at: await site.beside("--claim-after", "6") });
  await play(ann, "a1");
  assert.equal(await ann.locator(".prompt").textContent(), "");
  await prompt(ann, "You can claim the win from");
  await heading(bob, "Your move");
  await press(ann, "Claim the win");
  await heading(bob, "Ann (guest) wins: Bob (guest) left");
});
