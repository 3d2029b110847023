// A friend with a browser: joins the game at LINK as a guest, plays the first legal square in each
// turn, and prints the final status line.
import { launchChromium } from "./site.js";
import { join } from "./steps.js";

const [link] = process.argv.slice(2);
if (!link) {
  console.error("Usage: node tests/web/friend.js LINK");
  process.exit(2);
}

const browser = await launchChromium();
try {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(link);
  await join(page);
  const legal = page.locator('.board:not(:has(.sent)) .square[aria-disabled="false"]').first();
  const over = page.getByRole("button", { name: "Play again" });
  for (;;) {
    await legal.or(over).waitFor();
    if (await over.isVisible()) break;
    // The game may end on time or by resignation before the click lands.
    await Promise.any([legal.click(), over.waitFor()]);
  }
  console.log(await page.locator("h1").textContent());
} finally {
  await browser.close();
}
