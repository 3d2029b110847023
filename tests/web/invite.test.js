// Playing a friend by invitation.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import {
  PHONE,
  Site,
  assertAccessible,
  assertFitsPhone,
  heading,
  playable,
  press,
  square,
} from "./site.js";

const site = new Site();
before(() => site.open());
after(() => site.close());

const prompt = (page, text) => page.locator(".prompt").getByText(text).waitFor();
const buttons = (page) => page.locator(".actions button:visible").allTextContents();

/** Ann's page, and the link that it shows. */
async function invite(t, choices = [], options = {}) {
  const ann = await site.visit(t, "/", options);
  const form = ann.getByRole("form", { name: "Invite a friend" });
  for (const name of choices) await form.getByRole("radio", { name, exact: true }).check();
  await form.getByLabel("Play as").fill("Ann");
  await press(ann, "Get a Link");
  return [ann, await ann.getByLabel("Send this link").inputValue()];
}

async function join(page) {
  await page.getByLabel("Play as").fill("Bob");
  await press(page, "Join Game");
  await page.getByRole("form", { name: "Invitation" }).waitFor({ state: "hidden" });
  return page;
}

async function play(page, name) {
  await square(page, name).click();
  await page.locator(`.taken[aria-label^="${name},"]`).waitFor();
}

test("friends join, take back, resign and play again, while a third watches", async (t) => {
  const [ann, link] = await invite(t);
  assert.equal(link, ann.url());
  assert.equal(await playable(ann), 0);
  await ann.evaluate(() => delete Navigator.prototype.clipboard);
  await press(ann, "Copy Link");
  await ann.getByText("Link copied").waitFor();
  await assertAccessible(ann);

  const bob = await site.visit(t, link, PHONE);
  const eve = await site.visit(t, link);
  await bob.getByText("Ann invites you to play").waitFor();
  await assertAccessible(bob);
  await assertFitsPhone(bob);
  await join(bob);
  await prompt(eve, "You are watching");
  await prompt(ann, "Your move");
  assert.deepEqual(await Promise.all([ann, bob, eve].map(playable)), [9, 0, 0]);
  assert.deepEqual(await buttons(eve), ["Copy Link", "History"]);
  assert.deepEqual(await buttons(bob), ["Copy Link", "History", "Cancel Game"]);
  assert.equal(await bob.evaluate(() => document.cookie), "");

  await play(ann, "a1");
  await bob.reload();
  await play(bob, "b2");
  await press(ann, "Take Back a1");
  await prompt(bob, "Ann asks to take back move 1, a1");
  await assertAccessible(bob);
  await assertFitsPhone(bob);
  await press(bob, "Decline");
  await ann.getByText("The take-back was declined").waitFor();
  await press(ann, "Take Back a1");
  await press(bob, "Accept");
  await square(eve, "a1").and(eve.locator(":not(.taken)")).waitFor();
  assert.equal(await eve.locator(".taken").count(), 0);

  await play(ann, "c3");
  await play(bob, "a1");
  await press(bob, "Resign");
  await bob.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await eve.getByRole("heading", { name: /Ann wins/ }).waitFor();
  await press(bob, "Rematch");
  await press(ann, "Join Rematch");
  await press(eve, "Watch It");
  for (const page of [ann, bob, eve]) await heading(page, "Bob to move");
  assert.deepEqual(await Promise.all([ann, bob, eve].map(playable)), [0, 9, 0]);
});

test("a Competitive turn counts down, and is lost on time", async (t) => {
  const [ann, link] = await invite(t, ["Competitive", "2"]);
  assert.equal(await ann.getByRole("timer").textContent(), "2.0");
  const bob = await site.visit(t, link);
  await bob.getByText("2 seconds a move").waitFor();
  await join(bob);
  await bob
    .getByRole("timer")
    .getByText(/^0\.\d$/)
    .waitFor();
  for (const page of [ann, bob]) await heading(page, "Bob wins on time");
  assert.equal(await ann.getByRole("timer").count(), 0);
});

test("a Competitive game goes on after a reload and a restart", async (t) => {
  const options = { failures: /Failed to load resource/ };
  const [ann, link] = await invite(t, ["Competitive", "60"], options);
  const bob = await join(await site.visit(t, link, options));
  await play(ann, "b2");
  await bob.getByRole("timer").getByText("59").waitFor();
  await bob.reload();
  assert(Number(await bob.getByRole("timer").textContent()) < 60);
  assert.deepEqual(await buttons(ann), ["Copy Link", "History", "Cancel Game"]);
  await assertAccessible(bob);
  await site.stopServer();
  await site.startServer();
  await bob.getByRole("timer").getByText("60").waitFor();
  await bob.getByRole("timer").getByText("59").waitFor();
  await play(bob, "a1");
  await square(ann, "a1, O").waitFor();
});

test("a claim is offered from the stated time, and the server has the last word", async (t) => {
  const [ann, link] = await invite(t, [], { failures: /status of 409/ });
  const bob = await join(await site.visit(t, link));
  await ann.clock.install();
  await play(ann, "a1");
  await play(bob, "b1");
  await play(ann, "a2");
  await prompt(ann, "You can claim the win from");
  await prompt(bob, "Your move");
  const game = await site.call("GET", `game/${link.split("/").pop()}`);
  await ann.clock.fastForward(1000 * game.claimable_at - Date.now() + 2000);
  const [reply] = await Promise.all([
    ann.waitForResponse("**/claim/*"),
    press(ann, "Claim the Win"),
  ]);
  assert.equal(reply.status(), 409);
  await ann.getByText((await reply.json()).error.message).waitFor();
});
