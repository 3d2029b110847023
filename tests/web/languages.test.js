// The page in other languages, on the narrowest phone, and with large text.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { PHONE, Site, survey } from "./site.js";
import { heading, press, square } from "./steps.js";
import { LANGUAGES } from "./texts.js";

const site = new Site();
before(() => site.open());
after(() => site.close());

const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };

const languageOf = (page) => page.locator("html").getAttribute("lang");

test("the page follows the browser's language until one is chosen", async (t) => {
  const name = await site.user("<i>{name}");
  const page = await site.visit(t, "/account", { locale: "de-AT", failures: /status of 409/ });
  const catalogues = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/lang\/.*/) ?? []),
    );
  assert.equal(await languageOf(page), "de");
  assert.deepEqual(await catalogues(), ["lang/de.json"]);
  await page.getByLabel("Name", { exact: true }).last().fill(name);
  await press(page, "Konto erstellen");
  await page.getByText(`Der Name ${name} ist schon vergeben`).waitFor();

  await page.getByLabel("Sprache").selectOption("Русский");
  await heading(page, "Аккаунт");
  assert.equal(await page.getByLabel("Имя", { exact: true }).last().inputValue(), name);
  await page.getByRole("contentinfo").getByText("Переведено моделью").waitFor();

  await page.goto((await site.game({ x: name, moves: [0, 3, 1, 4] })).path);
  await square(page, "c1").click();
  await heading(page, `Побеждает ${name}`);
  assert.equal(
    await page.locator("#announcer").textContent(),
    `${name} ходит на c1. Побеждает ${name}.`,
  );
  assert.equal(await page.locator(".heading p").textContent(), "Классика · 5 ходов");
  assert.equal(await languageOf(page), "ru");
  assert.deepEqual(await catalogues(), ["lang/ru.json"]);
});

/** Signs the page in as a guest, and gives the address of every view. No name has Latin letters. */
async function views(page) {
  const call = (method, route, data, headers) =>
    page.request.fetch(`/api/${route}`, { method, data, headers }).then((reply) => reply.json());
  await site.user("Борис");
  const friend = { Authorization: `Bearer ${(await site.call("POST", "guest", {})).token}` };
  await call("POST", "guest", { user_name: "Аня", cookie: true });
  await page.evaluate(() => localStorage.setItem("signed-in", "yes"));
  const invite = async (terms, host) => (await call("POST", "invite", terms, host)).urlsafe_key;
  async function started() {
    const key = await invite({ board_type: "ultimate" });
    await call("PUT", `game/accept/${key}`, {}, friend);
    await call("PUT", `game/${key}`, { position: 1 });
    await call("PUT", `game/${key}`, { position: 3 }, friend);
    return key;
  }
  const timed = { mode: "competitive", seconds: 15 };
  const keys = [await invite(timed), await invite(timed, friend), await started(), await started()];
  await call("PUT", `game/takeback/${keys[3]}`, { move_number: 2 }, friend);
  keys.push(await started());
  await call("PUT", `game/resign/${keys[4]}`, {}, friend);
  keys.push(await invite({ board_type: "renju" }, friend));
  keys.push(await invite({ board_type: "20,20,6,gravity" }));
  const lists = ["/user/", "/user/?state=finished", "/rankings", "/rankings?offset=99"];
  return [...keys.map((key) => `/game/${key}`), "/", "/new", "/account", ...lists];
}

test("every label fits a narrow phone in every language, also with text at 200%", async (t) => {
  const page = await site.visit(t, "/rankings", { ...NARROW, locale: "fi" });
  assert.equal(await languageOf(page), "en", "for a language without a catalogue");
  const paths = await views(page);
  const codes = ["en", ...LANGUAGES];
  const problems = await survey(page, codes, paths);
  const credentials = { user_name: "Вера", password: "long enough", cookie: true };
  for (const route of ["user", "login"])
    await page.request.post(`/api/${route}`, { data: credentials });
  assert.deepEqual([...problems, ...(await survey(page, codes, ["/account"]))], []);
});
