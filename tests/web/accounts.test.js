// Accounts and guests, and whose games are whose.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { PHONE, Site, assertAccessible, assertFitsPhone } from "./site.js";
import {
  buttons,
  choose,
  confirm,
  follow,
  heading,
  invite,
  join,
  play,
  playable,
  players,
  openNewGame,
  press,
  prompt,
  submit,
} from "./steps.js";

const site = new Site();
before(() => site.open());
after(() => site.close());

const PASSWORD = "long enough";
const REFUSALS = { failures: /status of 4\d\d/ };

const account = (name) => site.account(name, PASSWORD);

async function signIn(page, name) {
  await submit(page, "Sign in", { Name: name, Password: PASSWORD });
}

async function signedIn(t, name) {
  const page = await site.visit(t, "/account", REFUSALS);
  await signIn(page, name);
  await page.getByText(`Signed in as ${name}`).waitFor();
  return page;
}

const userNames = async () =>
  (await site.call("GET", "user/ranking")).items.map((rank) => rank.user_name);

test("an account is made, used, given a new password and deleted", async (t) => {
  const page = await site.visit(t, "/account", { ...PHONE, ...REFUSALS });
  await submit(page, "New user", { Name: "Zoë", Password: "7 chars" });
  await page.getByText("A new password needs at least 8 characters").waitFor();
  await submit(page, "New user", { Password: "8 chars!" });
  await page.getByText("Signed in as Zoë").waitFor();
  await assertAccessible(page);
  await assertFitsPhone(page);
  const [cookie] = await page.context().cookies();
  assert(cookie.httpOnly);
  assert(!(await page.evaluate(() => JSON.stringify(localStorage))).includes(cookie.value));

  await openNewGame(page);
  await page.getByText("Playing as Zoë").waitFor();
  await invite(page);
  await follow(page, "Games");
  await page.getByText("Zoë against an open seat").waitFor();

  await follow(page, "Account");
  await submit(page, "Change password", { Current: "8 chars!", New: "short" });
  await page.getByText("A new password needs at least 8 characters").waitFor();
  await submit(page, "Change password", { New: PASSWORD });
  await page.getByText("Password changed").waitFor();
  await press(page, "Sign out");
  await submit(page, "Sign in", { Name: "Zoë", Password: "8 chars!" });
  await page.getByText("The name or the password is wrong").waitFor();
  await signIn(page, "zoë");
  await page.evaluate(() => localStorage.setItem("names", "zoë\nOther"));
  await submit(page, "Delete account", { Password: PASSWORD });
  await page.getByRole("dialog").getByText("under the name “Deleted user”").waitFor();
  await press(page, "Delete");
  await heading(page, "Your account was deleted");
  assert(!(await userNames()).includes("Zoë"));
  await openNewGame(page);
  await choose(page, "A friend by name");
  assert.equal(await page.getByLabel("Your name", { exact: true }).inputValue(), "Other");
});

test("the account page shows and changes the address and the mail setting", async (t) => {
  const token = await account("Mia");
  await site.call("PUT", "user/mail", { email: "mia@example.org" }, token);
  const page = await signedIn(t, "Mia");
  assert.equal(await page.getByLabel("E-mail address").inputValue(), "mia@example.org");
  await page.getByText("This server sends no mail").waitFor();
  await submit(page, "Mail", { "E-mail address": "mia" });
  await page.getByText("That is not an e-mail address").waitFor();
  await choose(page, "Off");
  await submit(page, "Mail", { "E-mail address": "mia@example.net" });
  await page.getByText("Saved").waitFor();
  await page.reload();
  assert.equal(await page.getByLabel("E-mail address").inputValue(), "mia@example.net");
  assert(await page.getByRole("radio", { name: "Off" }).isChecked());
});

test("an invited visitor signs in first, and is told apart from a guest of that name", async (t) => {
  await account("Bob");
  const host = await site.visit(t, "/new");
  const bob = await site.visit(t, await invite(host, "Bob"));
  await follow(bob, "Sign in first");
  await signIn(bob, "Bob");
  await join(bob);
  await heading(host, "Your move");
  assert.deepEqual(await players(host), ["X youBob (guest)", "OBob"]);
});

test("on a public server a guest plays the computer, takes a name, and keeps the game", async (t) => {
  const open = await site.beside("--public-url", "http://games.example");
  const page = await open.visit(t, "/new");
  await press(page, "Start");
  await heading(page, "Your move");
  await follow(page, "Guest");
  await submit(page, "Your name as a guest", { Name: "Gus" });
  await heading(page, "Your move");
  await follow(page, "Account");
  await submit(page, "New user", { Password: PASSWORD });
  await page.getByText("Signed in as Gus").waitFor();
  await follow(page, "My games");
  await page.getByText("Gus against Computer (Medium)").waitFor();
});

test("a guest's game follows them when they sign in", async (t) => {
  await account("Ida");
  const page = await site.visit(t, "/new");
  await press(page, "Start");
  await heading(page, "Your move");
  await follow(page, "Account");
  await signIn(page, "Ida");
  await page.getByText("Signed in as Ida").waitFor();
  await follow(page, "My games");
  await page.getByText("Ida against Computer (Medium)").waitFor();
});

test("a signed-out player is not seated as their opponent, but signs in and comes back", async (t) => {
  const game = await site.game({ x: "Uma", token: await account("Uma") });
  const page = await site.visit(t, game.path);
  await prompt(page, "Is this your game?");
  assert.deepEqual(await buttons(page), ["Copy link", "Moves"]);
  await assertAccessible(page);
  await press(page, "Sign in as Uma");
  await submit(page, "Sign in", { Password: PASSWORD });
  await play(page, "b2");
  assert.equal(await playable(page), 0);

  const other = await site.visit(t, game.path);
  assert.equal(await playable(other), 0);
  await press(other, `Play as ${game.o}`);
  await play(other, "a1");
  await play(page, "c3");
  await press(page, `Take turns with ${game.o} on this screen`);
  await play(page, "c1");
});

test("a friend with a password can be given the first move, and is offered to sign in", async (t) => {
  for (const name of ["Pam", "Quin"]) await account(name);
  const pam = await signedIn(t, "Pam");
  await openNewGame(pam);
  await choose(pam, "A friend by name", "Opponent");
  await submit(pam, "New game", { "Friend's name": "Quin" });
  await heading(pam, "Quin to move");
  const quin = await site.visit(t, pam.url());
  await press(quin, "Sign in");
  await signIn(quin, "Quin");
  await play(quin, "b2");
  await heading(pam, "Your move");
});

test("one's own name that has a password leads to signing in", async (t) => {
  await account("Ola");
  const page = await site.visit(t, "/new", REFUSALS);
  await choose(page, "A friend by name");
  await submit(page, "New game", { "Your name": "Ola", "Friend's name": await site.user() });
  await press(page.getByRole("dialog"), "Sign in");
  await submit(page, "Sign in", { Password: PASSWORD });
  await page.getByText("Signed in as Ola").waitFor();
});

test("on a phone a long name is cut, but not its guest's mark or the other name", async (t) => {
  const page = await site.visit(t, "/new", PHONE);
  await invite(page, "Maximiliane von Hohenzollern");
  const cut = await page
    .locator(".players :is(.name, bdi)")
    .evaluateAll((all) => all.map((each) => each.scrollWidth > each.clientWidth));
  assert.deepEqual(cut, [false, true, false, false]);
});

test("a sign-in that ended elsewhere says so until it is renewed", async (t) => {
  const token = await account("Eva");
  const game = await site.game({ x: "Eva", token });
  const page = await signedIn(t, "Eva");
  await openNewGame(page);
  await page.getByText("Playing as Eva").waitFor();
  await site.call("PUT", "user/password", { password: PASSWORD, new_password: PASSWORD }, token);
  await press(page, "Start");
  const banner = page.getByRole("link", { name: "Your sign-in has ended" });
  await banner.waitFor();
  await page.goto("/rankings");
  await banner.waitFor();
  await assertAccessible(page);
  await page.goto(game.path);
  await banner.click();
  await signIn(page, "Eva");
  await heading(page, "Your move");
  assert.equal(await banner.count(), 0);
});

test("one's lists follow the games, and a finished one leads to its moves", async (t) => {
  const token = await account("Liv");
  const page = await signedIn(t, "Liv");
  await follow(page, "My games");
  await page.getByText("No active games").waitFor();
  const game = await site.game({ x: "Liv", token, moves: [0, 3, 1, 4] });
  await page.getByText("Liv to move").waitFor();
  await game.play(2);
  await page.getByText("No active games").waitFor();
  await follow(page, "Finished");
  const entry = page.getByRole("link", { name: "Liv wins" });
  assert.match(await entry.textContent(), /Classic · 5 moves · \w+ \d+, \d{4}/);
  await assertAccessible(page);
  await entry.click();
  await page.locator(".moves li", { hasText: "c1 Liv" }).waitFor();
});

test("a new name becomes a user only if that is agreed to and the game starts", async (t) => {
  const page = await site.visit(t, "/new", REFUSALS);
  await choose(page, "A friend by name", "Custom");
  await submit(page, "New game", { "Your name": "Nan", "Friend's name": "Ned", Width: "99" });
  await page.getByRole("dialog", { name: "There is no user called Nan or Ned" }).waitFor();
  await press(page, "Create and play");
  await page.getByText("A board has sides from 3 to 20").waitFor();
  await submit(page, "New game", { Width: "5" });
  await press(page, "Back");
  const made = async () => (await userNames()).filter((name) => /^N(an|ed)$/.test(name));
  assert.deepEqual(await made(), []);
  await confirm(page, "Start", "Create and play");
  await heading(page, "Nan to move");
  assert.equal((await made()).length, 2);
});
