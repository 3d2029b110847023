// What a user does on the page, and sees there.
import { setTimeout as sleep } from "node:timers/promises";

const lastClicks = new WeakMap();

/** A click soon after another, and in its place, would be the second half of a double tap. */
async function click(locator) {
  await locator.scrollIntoViewIfNeeded().catch(() => {}); // the view may be replaced meanwhile
  const [page, box] = [locator.page(), await locator.boundingBox()];
  const here = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const last = lastClicks.get(page);
  if (last && (!here || Math.hypot(here.x - last.x, here.y - last.y) < 40))
    await sleep(Math.max(last.time + 550 - Date.now(), 0));
  await locator.click();
  lastClicks.set(page, { ...here, time: Date.now() });
}

/** The positions of squares such as "a1 b2". */
export const cells = (width, names) =>
  names.split(" ").map((name) => (name.slice(1) - 1) * width + name.charCodeAt(0) - 97);

export const square = (page, name) => page.locator(`.square[aria-label^="${name},"]`);
export const press = (scope, name) => click(scope.getByRole("button", { name, exact: true }));
export const follow = (page, name) => click(page.getByRole("link", { name, exact: true }));
export const heading = (page, name) =>
  page.getByRole("heading", { name, exact: true, level: 1 }).waitFor();
export const playable = (page) => page.locator('.square[aria-disabled="false"]').count();
export const prompt = (page, text) => page.locator(".prompt").getByText(text).waitFor();
export const notice = (page, text) => page.locator(".notice").getByText(text).waitFor();
export const buttons = (page) => page.locator(".game > .actions button:visible").allTextContents();

/** Without the sign of presence, which comes when it will. */
export const players = async (page) =>
  (await page.locator(".players li").allTextContents()).map((text) =>
    text.replace(/(Here|Away)$/, ""),
  );

/** Goes by the front page to the form that starts a game on the server. */
export async function openNewGame(page) {
  await follow(page, "Play");
  await follow(page, "More ways to play on this server");
}

export async function choose(page, ...names) {
  for (const name of names) await click(page.getByRole("radio", { name, exact: true }));
}

/** Presses a button, and the one of that name in the question that follows. */
export async function confirm(page, name, answer = name) {
  await press(page, name);
  await press(page.getByRole("dialog"), answer);
}

/** Fills in the form with that title, and sends it. */
export async function submit(page, title, values) {
  const form = page.getByRole("form", { name: title });
  for (const [label, value] of Object.entries(values))
    await form.getByLabel(label).filter({ visible: true }).fill(value);
  await click(form.locator("button:not([type=button])").first());
  return form;
}

export async function play(page, name) {
  await click(square(page, name));
  await page.locator(`.taken[aria-label^="${name},"]`).waitFor();
}

/** Makes an invitation from the form for a new game, and gives its link. */
export async function invite(page, name, ...choices) {
  await choose(page, "A friend by link", ...choices);
  if (name) await page.getByLabel("Your name (optional)").fill(name);
  await press(page, "Make a link");
  return page.getByLabel("Send this link").inputValue();
}

export async function join(page, name) {
  if (name) await page.getByLabel("Your name (optional)").fill(name);
  await press(page, "Accept and play");
  await page
    .getByRole("form", { name: "Invitation", includeHidden: true })
    .waitFor({ state: "detached" });
  return page;
}

/** A headless browser's tabs are all visible, so this only tells the page otherwise. */
export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
