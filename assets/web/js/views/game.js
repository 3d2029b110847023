// One game, kept up to date by its events.
import { getGame, getServer, tolerate } from "../api.js";
import { persist } from "../connection.js";
import { SIDES } from "../describe.js";
import { follow } from "../events.js";
import { currentCaller } from "../session.js";
import { loadBoards } from "../variants.js";
import { t } from "../words.js";
import { GameScreen } from "./game-screen.js";

/** @import { Game } from "../api.js" */

const FIRST_PAUSE_MS = 1500;
const LONGEST_PAUSE_MS = 60_000;

/**
 * After the end, only news of a rematch can follow.
 * @type {(game: Game) => boolean}
 */
const isSettled = (game) =>
  game.game_over &&
  (game.rematch_over || !SIDES.some((side) => game.actions[side].includes("rematch")));

/**
 * A hidden tab has no stream, or a few of them would use up the browser's connections. It asks
 * instead, less often as time goes by, until it can call its player back.
 * @param {GameScreen} screen
 * @param {string} key
 * @param {AbortSignal} signal
 */
function askWhileHidden(screen, key, signal) {
  let [alarm, since] = [0, 0];
  function wait() {
    clearTimeout(alarm);
    const pause = Math.min(FIRST_PAUSE_MS + (Date.now() - since) / 60, LONGEST_PAUSE_MS);
    if (document.hidden && !signal.aborted) alarm = setTimeout(ask, pause);
  }
  async function ask() {
    const game = screen.isWaiting ? await getGame(key).catch(() => undefined) : undefined;
    if (game) screen.showReply(game);
    if (!game || !isSettled(game)) wait();
  }
  function restart() {
    since = Date.now();
    wait();
  }
  document.addEventListener("visibilitychange", restart, { signal });
  signal.addEventListener("abort", wait);
  restart();
}

/** @type {import("../router.js").View} */
export async function gameView({ subject: key, signal }) {
  const load = () =>
    Promise.all([
      getGame(key).catch(tolerate(400, 404)),
      currentCaller(),
      getServer(),
      loadBoards(),
    ]);
  const [game, caller, server] = await persist(load, signal);
  if (!game)
    throw new Error(t("This link leads to no game"), {
      cause: t("Check that all of it was copied. An invitation that nobody takes up expires."),
    });
  signal.throwIfAborted();
  const screen = new GameScreen(game, caller, server, signal);
  /** @type {(next: Game, looking: AbortSignal) => boolean} */
  function hear(next, looking) {
    screen.hear(next, looking);
    return isSettled(next);
  }
  if (!isSettled(game)) {
    follow(
      `game/events/${key}?presence=true`,
      { hear, fail: (error) => screen.lose(error) },
      signal,
    );
    askWhileHidden(screen, key, signal);
  }
  return [screen.element];
}
