// The themes' materials: what they draw, what they call the sides, and how they sound.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { PHONE, Site, assertAccessible, assertFitsPhone } from "./site.js";
import { cells, heading, invite, play, players, press, square } from "./steps.js";

const site = new Site();
before(() => site.open());
after(() => site.close());

const THEMES = { tiles: 0, pen: 6, chalk: 8, neon: 10, wood: 5 };

function themed(theme) {
  const localStorage = [{ name: "theme", value: String(theme) }];
  return { storageState: { origins: [{ origin: site.url, localStorage }] } };
}

const materialOf = (page) => page.locator("html").getAttribute("data-material");

/** Unlike a click, it cannot be taken for half of a double tap. */
const nextTheme = (page) => page.getByLabel("Next theme").press("Enter");

/** The colours on the screen in a box, as red, green, blue and alpha for each pixel. */
async function pixels(page, clip) {
  const png = [...(await page.screenshot({ clip }))];
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return [...canvas.getImageData(0, 0, image.width, image.height).data];
  }, png);
}

/** The colour of a square at a place that is given in shares of its side. */
async function colourAt(page, name, across, down) {
  const { x, y, width } = await square(page, name).boundingBox();
  const clip = { x: Math.floor(x + across * width), y: Math.floor(y + down * width) };
  return (await pixels(page, { ...clip, width: 1, height: 1 })).slice(0, 3);
}

const distance = (a, b) => Math.hypot(...a.map((value, i) => value - b[i]));

test("each material has three themes, and the board follows as they change", async (t) => {
  const page = await site.visit(t, (await site.game({ moves: [4, 0] })).path);
  const [counts, finishes] = [{}, new Set()];
  for (let theme = 0; theme < 15; theme++) {
    const material = await materialOf(page);
    finishes.add(await page.locator("html").getAttribute("data-finish"));
    counts[material] = (counts[material] ?? 0) + 1;
    assert.equal(await page.locator(".taken .stone").count(), material === "wood" ? 2 : 0);
    const lines = { tiles: 0, wood: 6 }[material] ?? 4;
    assert.equal(await page.locator(".ground .ink path").count(), lines, material);
    await nextTheme(page);
  }
  assert.deepEqual(counts, { tiles: 3, wood: 3, pen: 3, neon: 3, chalk: 3 });
  assert.equal(finishes.size, 15);
});

test("on wood the first side is black, on the board and in words", async (t) => {
  const game = await site.game({ moves: cells(3, "a1 b2 c3") });
  const page = await site.visit(t, game.path);
  await nextTheme(page);
  assert.equal(await square(page, "a1").getAttribute("aria-label"), "a1, Black");
  assert.equal(await square(page, "b2").getAttribute("aria-label"), "b2, White");
  assert.deepEqual(await players(page), [`Black${game.x}`, `White${game.o}`]);
  assert(Math.max(...(await colourAt(page, "a1", 0.5, 0.5))) < 80);
  assert(Math.min(...(await colourAt(page, "b2", 0.5, 0.5))) > 220);
  await nextTheme(page);
  assert.deepEqual(await players(page), [`X${game.x}`, `O${game.o}`]);
});

test("an invitation's words and the small pictures follow the material", async (t) => {
  const host = await site.visit(t, "/new", themed(THEMES.wood));
  assert((await host.locator(".cards .stone").count()) > 0);
  assert.equal(await host.locator(".cards .mark path").count(), 0);
  const friend = await site.visit(t, await invite(host, "Ann"));
  await friend.getByText("You play O.").waitFor();
  await nextTheme(friend);
  await friend.getByText("You play White.").waitFor();
});

test("where marks fall, both sides of a tiled theme have discs", async (t) => {
  const game = await site.game({ board: "four-in-a-row", moves: cells(7, "a6 b6 c6") });
  const page = await site.visit(t, game.path);
  const [x, o, hole] = [
    await colourAt(page, "a6", 0.14, 0.5),
    await colourAt(page, "b6", 0.14, 0.5),
    await colourAt(page, "d6", 0.14, 0.5),
  ];
  assert(Math.min(distance(x, o), distance(x, hole), distance(o, hole)) > 80);
});

test("star points lie on the crossings where a Gomoku board has them", async (t) => {
  const { path } = await site.game({ board: "gomoku" });
  const page = await site.visit(t, path, themed(THEMES.wood));
  const starred = await page.locator(".point").evaluateAll((stars) =>
    stars.map((star) => {
      const { x, y } = star.getBoundingClientRect();
      return document.elementFromPoint(x, y).ariaLabel.split(",")[0];
    }),
  );
  assert.deepEqual(starred.sort(), ["d12", "d4", "h8", "l12", "l4"]);
});

for (const [material, theme] of Object.entries(THEMES)) {
  test(`${material}: the winning line leaves the last move's sign as it is`, async (t) => {
    const page = await site.visit(t, "/rankings", themed(theme));
    const dot = material === "wood" ? [0.59, 0.41] : [0.67, 0.11];
    const border = material === "wood" ? [0.5, 0.5] : [0.02, 0.5];
    for (const [board, width, moves, last, place] of [
      ["classic", 3, "a3 a1 b2 b1 c1", "c1", dot],
      ["6,6,3", 6, "a1 a6 c1 c6 b1", "b1", border],
    ]) {
      await page.goto((await site.game({ board, moves: cells(width, moves) })).path);
      const shown = await colourAt(page, last, ...place);
      await page.locator(".winning-line").evaluate((line) => line.remove());
      assert(distance(await colourAt(page, last, ...place), shown) < 10, board);
      await square(page, last).evaluate((element) => element.classList.remove("last"));
      await page.locator(".last-move").evaluate((sign) => sign.remove());
      assert(distance(await colourAt(page, last, ...place), shown) > 80, `${board} has no sign`);
    }
  });

  test(`${material}: a move that wins a small board stays clear, on a phone`, async (t) => {
    const game = await site.game({ board: "ultimate", moves: cells(9, "b1 d1 c1 g1 a1") });
    const page = await site.visit(t, game.path, { ...PHONE, ...themed(theme) });
    assert.equal(await materialOf(page), material);
    const [last, covered] = [
      await colourAt(page, "a1", 0.33, 0.33),
      await colourAt(page, "c1", 0.33, 0.33),
    ];
    assert(distance(last, covered) > 80);
    await assertFitsPhone(page);
    await assertAccessible(page);
  });
}

test("forced colours get tiles, with marks in the system's colour", async (t) => {
  const page = await site.visit(t, (await site.game({ moves: [4] })).path, themed(THEMES.wood));
  await page.emulateMedia({ forcedColors: "active" });
  await square(page, "b2, X").waitFor();
  assert.deepEqual(await colourAt(page, "b2", 0.5, 0.5), [0, 0, 0]);
});

/** Gives a function that tells which notes have been played since it was last called. */
async function listen(page) {
  await page.evaluate(() => {
    window.heard = [];
    const { stop } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.stop = function (time) {
      window.heard.push(this.type ?? "noise");
      stop.call(this, time);
    };
  });
  return () => page.evaluate(() => window.heard.splice(0));
}

test("a move sounds like its material, and the end has a tune", async (t) => {
  const page = await site.visit(t, (await site.game({ moves: cells(3, "a1 a2") })).path);
  const heard = await listen(page);
  await play(page, "b1");
  assert.deepEqual(await heard(), ["sine"]);
  await nextTheme(page);
  await play(page, "b2");
  assert.deepEqual(await heard(), ["noise", "sine"]);
  await nextTheme(page);
  await play(page, "c1");
  assert.deepEqual(await heard(), ["noise", "noise", "sine", "sine", "sine", "sine"]);
});

test("Mute is remembered, and silences the moves", async (t) => {
  const game = await site.game();
  const page = await site.visit(t, game.path);
  await press(page, "Mute");
  await page.reload();
  await page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
  const heard = await listen(page);
  await play(page, "b2");
  await heading(page, `${game.o} to move`);
  assert.deepEqual(await heard(), []);
});
