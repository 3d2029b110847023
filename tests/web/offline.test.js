// The static site on a plain file host: its size, its life offline, and an update.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { FileHost } from "./file-host.js";
import { RELEASE, SITE, packed, siteFiles } from "./modules.js";
import { Site } from "./site.js";
import { follow, heading, play, press, square, submit } from "./steps.js";

const site = new Site();
before(() => site.open());
after(() => site.close());

async function visit(t, prepare = () => {}, options = {}) {
  const host = await FileHost.start(SITE);
  t.after(() => host.stop());
  prepare(host);
  return [host, await site.visit(t, host.url, { baseURL: host.url, failures: /404/, ...options })];
}

const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const releasesOf = (page) =>
  page.evaluate(() => [
    ...new Set(
      performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/v-\w+/) ?? []),
    ),
  ]);

/** The same site as another release, on a host that has dropped the old one. */
function nextRelease(t) {
  const folder = mkdtempSync(join(tmpdir(), "ttt-site-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(SITE, folder, { recursive: true });
  renameSync(join(folder, RELEASE), join(folder, "v-next"));
  for (const name of ["index.html", "service-worker.js"])
    writeFileSync(
      join(folder, name),
      readFileSync(join(SITE, name), "utf8").replaceAll(RELEASE, "v-next"),
    );
  return folder;
}

/**
 * A page soon sends its service worker a message. If that comes during an update, Chromium keeps a
 * worker that is being debugged for five more minutes.
 */
async function reloadAndSettle(page) {
  await page.addInitScript(() => {
    const post = ServiceWorker.prototype.postMessage;
    ServiceWorker.prototype.postMessage = function (message) {
      post.call(this, message);
      window.hasSettled = true;
    };
  });
  await page.reload();
  await page.waitForFunction(() => window.hasSettled);
}

/** Gives the state in which the new service worker ends. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const next = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(next.state))
      await new Promise((resolve) => (next.onstatechange = resolve));
    return next.state;
  });

test("the board is playable within 100 KB with no engine, which a later try then fetches", async (t) => {
  const [host, page] = await visit(t, (each) => (each.withheld = /engine/), {
    locale: "ru",
    serviceWorkers: "block",
  });
  await play(page, "b2");
  assert(packed(host.asked) < 100_000, `${packed(host.asked)} bytes`);
  await page.locator(".language select").selectOption("en");
  await follow(page, "Play");
  await press(page, "Play Frog");
  await play(page, "a1");
  await page.getByText("The computer could not be started").waitFor();
  host.withheld = /^$/;
  await press(page, "Try again");
  await heading(page, "Your move");
});

test("everything is within 1 MB, and the server sends it compressed", async () => {
  const all = siteFiles();
  assert(packed(all) < 1_000_000, `${packed(all)} bytes`);
  const reply = await fetch(`${site.url}/play/${RELEASE}/engine.wasm`);
  assert.equal(reply.headers.get("Content-Encoding"), "gzip");
  assert.deepEqual(
    Buffer.from(await reply.arrayBuffer()),
    readFileSync(join(SITE, RELEASE, "engine.wasm")),
  );
  assert.equal((await fetch(`${site.url}/play`)).url, `${site.url}/play/`);
});

test("after one visit it plays offline, with the engine and in another language", async (t) => {
  const [host, page] = await visit(t);
  await play(page, "b2");
  await untilKept(page);
  const { errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  host.stop();
  await page.context().setOffline(true);
  await page.goto(`${host.url}index.html?from=somewhere`);
  await heading(page, "O to move");
  await page.locator(".language select").selectOption("de");
  await press(page, "Tipp");
  await page.getByText("Versuch das markierte Feld").waitFor();
  await page.goto(`${host.url}#/lesson/classic`);
  await heading(page, "Schritt 1 von 4");
});

test("an update is taken whole or not at all, and keeps the game", async (t) => {
  const [host, old] = await visit(t);
  await play(old, "b2");
  await untilKept(old);
  Object.assign(host, { folder: nextRelease(t), withheld: /engine.wasm/ });
  assert.equal(await update(old), "redundant");
  await reloadAndSettle(old);
  await heading(old, "O to move");
  host.withheld = /^$/;
  assert.equal(await update(old), "activated");

  const fresh = await old.context().newPage();
  await fresh.goto(host.url);
  await heading(fresh, "O to move");
  await press(old, "Hint");
  await old.locator(".suggested").waitFor();
  assert.deepEqual([await releasesOf(old), await releasesOf(fresh)], [[RELEASE], ["v-next"]]);

  await old.close();
  await fresh.reload();
  await square(fresh, "a1").waitFor();
  await fresh.evaluate(async () => {
    while ((await caches.keys()).length > 1)
      await new Promise((resolve) => setTimeout(resolve, 50));
  });
  assert.match((await fresh.evaluate(() => caches.keys()))[0], /v-next$/);
});

test("a friend's address and code lead from a file host to their game", async (t) => {
  const { token } = await site.call("POST", "guest", {});
  const { code } = await site.call("POST", "invite", { best_of: 3 }, token);
  const [, page] = await visit(t, undefined, { baseURL: "http://127.0.0.1" });
  await follow(page, "Online");
  for (const [typed, refusal] of [
    [code, "A code needs the address of its server too"],
    ["javascript:alert(1)", "That is not a link"],
    ["ftp://127.0.0.1", "That is not a link"],
  ]) {
    const form = await submit(page, "Online", { "Link or address": typed });
    await form.getByText(refusal).waitFor();
  }
  await submit(page, "Online", { "Link or address": site.url, Code: "CCC CCC" });
  await heading(page, "No game is waiting under that code");
  assert.equal(await page.getByLabel("Did a friend").inputValue(), "CCC CCC");
  await page.goBack();
  const spaced = ` ${code.slice(0, 3)} ${code.slice(3).toLowerCase()}`;
  await submit(page, "Online", { "Link or address": ` ${new URL(site.url).host} `, Code: spaced });
  await press(page, "Accept and play");
  await heading(page, "Guest X to move");
  await page.locator(".detail").getByText("Best of 3").waitFor();
});
