// Signing up, in and out.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { PHONE, Site, assertAccessible, assertFitsPhone, follow, heading, press } from "./site.js";

const site = new Site();
before(() => site.open());
after(() => site.close());

async function submit(page, title, values) {
  const form = page.getByRole("form", { name: title });
  for (const [label, value] of Object.entries(values)) await form.getByLabel(label).fill(value);
  await form.locator("button").click();
  return form;
}

test("an account is made, used, given a new password and deleted", async (t) => {
  const page = await site.visit(t, "/account", { ...PHONE, failures: /status of 401/ });
  await submit(page, "New user", { Name: "Zoë", Password: "first secret" });
  await page.getByText("Signed in as Zoë").waitFor();
  await assertAccessible(page);
  await assertFitsPhone(page);
  const [cookie] = await page.context().cookies();
  assert(cookie.httpOnly);
  assert(!(await page.evaluate(() => JSON.stringify(localStorage))).includes(cookie.value));

  await follow(page, "New game");
  await page.getByText("Playing as Zoë").waitFor();
  await press(page, "Get a Link");
  await page.getByLabel("Send this link").waitFor();
  await follow(page, "Games");
  await page.getByText("Zoë against an open seat").waitFor();

  await follow(page, "Account");
  await submit(page, "Change password", { Current: "first secret", New: "second secret" });
  await page.getByText("Password changed").waitFor();
  await press(page, "Sign Out");
  const form = await submit(page, "Sign in", { Name: "Zoë", Password: "first secret" });
  await form.locator(".refused").waitFor();
  await submit(page, "Sign in", { Name: "zoë", Password: "second secret" });
  await submit(page, "Delete account", { Password: "second secret" });
  await press(page, "Delete");
  await page.getByText("Nobody is signed in").waitFor();
  const { items } = await site.call("GET", "user/ranking");
  assert(!items.some((rank) => rank.user_name === "Zoë"));
});

test("an invited visitor signs in first, and comes back to join", async (t) => {
  await site.call("POST", "user", { user_name: "Bob", password: "bob's secret" });
  const host = await site.visit(t, "/");
  await press(host, "Get a Link");
  const bob = await site.visit(t, await host.getByLabel("Send this link").inputValue());
  await follow(bob, "Sign in first");
  await submit(bob, "Sign in", { Name: "Bob", Password: "bob's secret" });
  await press(bob, "Join Game");
  await heading(host, "Guest to move");
  assert.deepEqual(await host.locator(".players li").allTextContents(), ["X youGuest", "OBob"]);
});

test("a server that wants passwords gets no silent users, and a 429 says how long", async (t) => {
  const page = await site.visit(t, "/rankings", { failures: /status of 4(04|29)/ });
  await page.route("**/api/server", (route) =>
    route.fulfill({ json: { password_required: true } }),
  );
  await follow(page, "New game");
  const form = await submit(page, "New game", { "Your name": "Stranger" });
  await form.locator(".refused").waitFor();
  assert.equal(await site.user("Stranger"), "Stranger");
  assert(await page.getByLabel("Password").evaluate((input) => input.required));
  await page.route("**/api/guest", (route) =>
    route.fulfill({ status: 429, headers: { "Retry-After": "170" } }),
  );
  await press(page, "Get a Link");
  await page.getByText("Try again in 3 minutes").waitFor();
});
