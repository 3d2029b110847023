// The lists, the themes, the explorer, and every view's accessibility.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { PHONE, Site, assertAccessible, assertFitsPhone } from "./site.js";
import { choose, follow, heading, openNewGame, press } from "./steps.js";

const site = new Site();
before(() => site.open());
after(() => site.close());

test("rankings come in pages that survive reload and Back", async (t) => {
  const game = await site.game({ moves: [0, 3, 1, 4, 2] });
  await Promise.all(Array.from({ length: 20 }, () => site.user()));
  const page = await site.visit(t, "/rankings");
  const cells = (row) => page.locator("tbody tr").nth(row).locator("> *").allTextContents();
  assert.deepEqual(await cells(0), ["1", game.x, "+1", "–", "1", "0", "0"]);
  assert.deepEqual([(await cells(1))[0], (await cells(19))[0]], ["2", "2"]);
  await follow(page, "Next");
  await page.getByRole("link", { name: "Previous" }).waitFor();
  await page.reload();
  await heading(page, "Rankings");
  assert.equal((await cells(0))[0], "2");
  assert.deepEqual(await cells(1), ["22", game.o, "−1", "–", "0", "1", "0"]);
  await page.goBack();
  await follow(page, game.x);
  await follow(page, "Finished");
  await page.getByText(`${game.x} wins`).waitFor();
});

test("a page past the end says so, and leads back", async (t) => {
  const { x } = await site.game();
  const page = await site.visit(t, `/user/${x}?offset=${"9".repeat(30)}`);
  await page.getByText("The list ends before this page").waitFor();
  await follow(page, "First page");
  await page.getByText(`${x} to move`).waitFor();
  await page.goto("/rankings?offset=5000");
  await follow(page, "First page");
  await page.getByRole("table").waitFor();
});

test("a user without a password is created once, and offered for the next game", async (t) => {
  const page = await site.visit(t, "/account", { failures: /status of 409/ });
  const form = page.getByRole("form", { name: "New user" });
  await form.getByLabel("Name").fill("Zoë");
  await form.getByLabel("E-mail").fill("zoe@example.org");
  await press(page, "Create user");
  await form.getByText("Zoë is ready to play").waitFor();
  await form.getByLabel("Name").fill(" ZOË ");
  await press(page, "Create user");
  await form.getByText("The name ZOË is taken").waitFor();
  await openNewGame(page);
  await choose(page, "A friend by name");
  assert.equal(await page.getByLabel("Your name", { exact: true }).inputValue(), "Zoë");
});

test("names stay text in the page and its addresses", async (t) => {
  const names = ['<img src=x onerror="a()">', "a/b?c#d%20&'", "..", "مريم"];
  const o = await site.user();
  const page = await site.visit(t, "/");
  for (const x of names) {
    await site.game({ x: await site.user(x), o });
    await follow(page, "Games");
    await heading(page, "Games");
    await page.getByLabel("Look up a user").fill(x);
    await press(page, "Show games");
    await heading(page, x);
    await page.reload();
    await page.locator(".games a").click();
    await heading(page, `${x} to move`);
    assert.equal(await page.locator("img").count(), 0);
  }
});

test("the theme steps round and is remembered", async (t) => {
  const page = await site.visit(t, "/");
  await page.getByText("Paper 1/15").waitFor();
  await press(page, "Previous theme");
  await page.reload();
  await page.getByText("High Contrast 15/15").waitFor();
  assert.equal(
    await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor),
    "rgb(0, 0, 0)",
  );
});

test("the theme follows the system until one is chosen", async (t) => {
  const page = await site.visit(t, "/", { colorScheme: "dark" });
  await page.getByText("Midnight").waitFor();
  await page.emulateMedia({ colorScheme: "light" });
  await page.getByText("Paper").waitFor();
  await press(page, "Previous theme");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.reload();
  await page.getByText("High Contrast").waitFor();
});

test("a wrong link or address says so, and an unknown name offers the search", async (t) => {
  const name = await site.user();
  const page = await site.visit(t, "/game/nope", { failures: /status of 40[04]/ });
  await heading(page, "This link leads to no game");
  for (const path of ["/rankngs", "/user/%E0"]) {
    await page.goto(path);
    await heading(page, "No such page");
  }
  await page.goto("/user/Nobody");
  await page.getByText("There is no user called Nobody").waitFor();
  await page.getByLabel("Look up a user").fill(name);
  await press(page, "Show games");
  await heading(page, name);
});

test("the explorer has every route, and tries a token, a body and a stream", async (t) => {
  const page = await site.visit(t, "/_ah/api/explorer");
  const { paths } = await site.call("GET", "openapi.json");
  const operations = Object.values(paths).flatMap((item) =>
    Object.values(item).filter((each) => each.responses),
  );
  assert.equal(await page.locator(".route").count(), operations.length);
  async function send(title, values) {
    const route = page.locator(".route", { has: page.locator("summary", { hasText: title }) });
    await route.locator("summary").click();
    for (const [name, value] of Object.entries(values))
      await route.getByLabel(name, { exact: true }).fill(value);
    await route.getByRole("button", { name: "Send" }).click();
    return route;
  }
  await page
    .getByLabel("Token (optional)")
    .first()
    .fill((await site.call("POST", "guest", { user_name: "Tok" })).token);
  await (await send("GET /api/user/me", {})).getByText('"user_name": "Tok"').waitFor();
  const game = await site.game();
  const stream = await send("GET /api/game/events/", { key: game.key });
  await stream.getByText(`${game.x} to move`).waitFor();
  const move = await send("PUT /api/game/{key}", { key: game.key, position: "4" });
  await move.getByText('"legal": [0, 1, 2, 3, 5, 6, 7, 8]').waitFor();
  await stream.getByText(`${game.o} to move`).waitFor();
  await assertAccessible(page);
  await press(page, "Stop");
  await stream.getByText("Stop", { exact: true }).waitFor({ state: "hidden" });
});

for (const [look, theme, device] of [
  ["light", 0, {}],
  ["dark, on a phone", 7, PHONE],
]) {
  test(`every view passes axe: ${look}`, async (t) => {
    const x = await site.user(`${"W".repeat(31)}${theme}`);
    const game = await site.game({ x, board: "ultimate", moves: [1, 3, 2, 6] });
    const storageState = {
      origins: [{ origin: site.url, localStorage: [{ name: "theme", value: String(theme) }] }],
    };
    const page = await site.visit(t, "/", { ...device, storageState });
    assert.equal(await page.locator("html").getAttribute("data-theme"), String(theme));
    for (const path of [
      "/",
      "/new",
      "/account",
      "/rankings",
      "/user/",
      `/user/${x}`,
      "/_ah/api/explorer",
      game.path,
    ]) {
      await page.goto(path);
      await page.locator("h1").waitFor();
      if (path === game.path) await press(page, "Moves");
      await assertAccessible(page);
      if (device === PHONE) await assertFitsPhone(page);
    }
    await press(page, "Cancel the game");
    await assertAccessible(page);
  });
}
