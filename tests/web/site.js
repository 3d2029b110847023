// The installed server on a free port, and Chromium to visit it with.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail("There is no chromium on the PATH");
}

export const launchChromium = () =>
  chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });

export class Site {
  #data = mkdtempSync(join(tmpdir(), "ttt-page-"));
  #server;
  #browser;
  #others = [];
  #users = 0;
  #options;
  url;

  /** The options are the server's. */
  constructor(...options) {
    this.#options = options;
  }

  async open() {
    await this.startServer();
    this.#browser = await launchChromium();
  }

  async close() {
    await this.#browser?.close();
    for (const site of [...this.#others, this]) await site.#removeServer();
  }

  /** Another server, with these options, that shares the browser and is closed with this one. */
  async beside(...options) {
    const other = new Site(...options);
    other.#browser = this.#browser;
    await other.startServer();
    this.#others.push(other);
    return other;
  }

  async #removeServer() {
    const status = await this.stopServer();
    rmSync(this.#data, { recursive: true });
    assert.equal(status, 0, "the server's exit status");
  }

  /** A restart takes the same port. */
  async startServer() {
    assert(
      process.env.TTT_PREFIX,
      "TTT_PREFIX must name the folder that the programs are installed in",
    );
    const port = this.url ? new URL(this.url).port : "0";
    this.#server = spawn(
      join(process.env.TTT_PREFIX, "bin", "tictactoe-server"),
      ["--port", port, "--data", this.#data, ...this.#options],
      { stdio: ["ignore", "pipe", "inherit"] },
    );
    process.once("exit", () => this.#server.kill());
    for await (const line of createInterface(this.#server.stdout)) {
      this.url = /^Listening on (\S+)\/$/.exec(line)?.[1];
      if (this.url) return;
    }
    assert.fail("The server did not start");
  }

  async stopServer() {
    if (this.#server.kill()) await once(this.#server, "exit");
    return this.#server.exitCode;
  }

  async whilePaused(action) {
    this.#server.kill("SIGSTOP");
    await action().finally(() => this.#server.kill("SIGCONT"));
  }

  async call(method, route, body, token) {
    const reply = await fetch(`${this.url}/api/${route}`, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        "Content-Type": "application/json",
        Connection: "close",
        ...(token && { Authorization: `Bearer ${token}` }),
      },
    });
    assert.equal(reply.status, 200, `${method} ${route}`);
    return reply.json();
  }

  async user(name = `Player ${++this.#users}`) {
    return (await this.call("POST", "user", { user_name: name })).user_name;
  }

  /** Gives the token. Signing up as a guest costs one hash of the password less than signing in. */
  async account(name, password) {
    const { token } = await this.call("POST", "guest", {});
    await this.call("POST", "user", { user_name: name, password }, token);
    return token;
  }

  /** A game between the users named, or two new ones, after `moves`. The token is for X. */
  async game({ board = "classic", moves = [], x, o, token } = {}) {
    const players = { user_name1: x ?? (await this.user()), user_name2: o ?? (await this.user()) };
    const game = await this.call("POST", "game", { ...players, board_type: board }, token);
    const key = game.urlsafe_key;
    const play = (position) => this.call("PUT", `game/${key}`, { position }, token);
    for (const position of moves) await play(position);
    return { key, path: `/game/${key}`, x: game.user_name1, o: game.user_name2, play };
  }

  /**
   * Opens `path` in a browser context of its own. The test fails on a request to another host, and
   * on any error in the console but the failed requests that match `failures`.
   */
  async visit(t, path, { failures, browser = this.#browser, baseURL = this.url, ...options } = {}) {
    const context = await browser.newContext({
      baseURL,
      viewport: { width: 760, height: 700 },
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(15_000);
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "request",
      (request) => request.url().startsWith(baseURL) || errors.push(request.url()),
    );
    page.on("console", (message) => {
      if (message.type() === "error" && !failures?.test(message.text()))
        errors.push(message.text());
    });
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    await page.goto(path);
    await page.locator("h1").waitFor();
    return page;
  }
}

export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
}

export async function assertFitsPhone(page) {
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    PHONE.viewport.width,
    page.url(),
  );
}

/** The labels that do not fit, over those views in those languages. */
export async function survey(page, codes, paths) {
  const path = fileURLToPath(new URL("survey.js", import.meta.url));
  await page.route("**/survey.js", (route) => route.fulfill({ path }));
  return page.evaluate(
    async (given) => (await import("/survey.js")).survey(...given),
    [codes, paths],
  );
}
