// Nobody loses on time unfairly: two browsers play at 2 seconds a move through a slow network.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { startProxy } from "./proxy.js";
import { Site, launchChromium } from "./site.js";
import { follow, heading, invite, join, press, prompt, setHidden, square } from "./steps.js";

const ROUND_TRIP_MS = 150;

const site = new Site();
let proxy, secondBrowser;
before(async () => {
  await site.open();
  proxy = await startProxy(site.url, ROUND_TRIP_MS);
  secondBrowser = await launchChromium();
});
after(async () => {
  await secondBrowser.close();
  proxy.stop();
  await site.close();
});

const gameAt = (link) => site.call("GET", `game/${link.split("/").pop()}`);

/** Looks at every frame, since a number shows for less time than Playwright may leave between looks. */
const countdown = (page, ...texts) =>
  page.evaluate(async (texts) => {
    const deadline = performance.now() + 15_000;
    for (const text of texts)
      while (document.querySelector(".countdown")?.textContent !== text) {
        if (performance.now() > deadline) throw new Error(`The countdown never showed "${text}"`);
        await new Promise(requestAnimationFrame);
      }
  }, texts);

/** Bob has joined, and is to move first. Ann's tab is hidden, so the clock has not started. */
async function meet(t) {
  const options = { baseURL: proxy.url, failures: /Failed to load resource/ };
  const ann = await site.visit(t, "/new", options);
  const link = await invite(ann, "Ann", "Competitive", "2", "Opponent");
  await setHidden(ann, true);
  const bob = await join(await site.visit(t, link, { ...options, browser: secondBrowser }), "Bob");
  await prompt(bob, "The clock starts when you are both here.");
  await heading(bob, "Waiting for Ann (guest)");
  return { ann, bob, link };
}

/** The page has said that it is ready, and the clock has not started for that. */
async function assertWaits(page, name) {
  await heading(page, `Waiting for ${name} (guest)`);
  await sleep(3 * ROUND_TRIP_MS);
  const { game_over: over, time_left_ms: left } = await gameAt(page.url());
  assert.deepEqual({ over, left }, { over: false, left: undefined });
}

test("players who come and go", async (t) => {
  const { ann, bob, link } = await meet(t);

  await t.test("the clock waits for one who joined and left", async () => {
    await bob.goto("about:blank");
    await setHidden(ann, false);
    await assertWaits(ann, "Bob");
  });

  await t.test("leaving during the warning stops it", async () => {
    await Promise.all([bob.goto(link), countdown(ann, "3")]);
    await bob.goto("about:blank");
    await assertWaits(ann, "Bob");
  });

  await t.test("a reopened link gets a 3-2-1, after which a late player loses", async () => {
    const warned = (page) => countdown(page, "3", "2", "1", "");
    await Promise.all([warned(ann), bob.goto(link).then(() => warned(bob))]);
    await square(bob, "b2").click();
    assert.match(await bob.locator("#announcer").textContent(), /the clock is about to start/);
    await heading(ann, "Bob (guest) wins on time");
  });

  await t.test("the clock waits for one who pressed Rematch and opened Rankings", async () => {
    await press(ann, "Play again");
    await heading(ann, "Waiting for Bob (guest)");
    await follow(ann, "Rankings");
    await heading(ann, "Rankings");
    await press(bob, "Play again");
    await assertWaits(bob, "Ann");
    await Promise.all([countdown(ann, "3"), countdown(bob, "3"), ann.goBack()]);
  });
});

test("a server that stops", async (t) => {
  const { ann, bob } = await meet(t);

  await t.test("a move tapped during a restart is kept until both are back", async () => {
    await Promise.all([countdown(bob, "3"), setHidden(ann, false)]);
    await site.stopServer();
    await setHidden(ann, true);
    const refusal = bob.waitForResponse((reply) => reply.status() === 409);
    await square(bob, "b2").click();
    await site.startServer();
    assert.equal((await (await refusal).json()).error.key, "not-ready");
    await prompt(bob, "Your move, b2, is kept");
    assert(await square(bob, "b2").locator(".mark").isVisible());
    await setHidden(ann, false);
    await square(ann, "b2, X").waitFor();
  });

  await t.test("a move sent during a pause of 2.5 seconds counts", async () => {
    await countdown(ann, "1", "");
    await site.whilePaused(() => Promise.all([square(ann, "a1").click(), sleep(2500)]));
    await square(bob, "a1, O").waitFor();
  });
});
