// The line under the board: what the game is waiting for, and any answer that the visitor can give.
import { announce } from "../announce.js";
import { nameOf, opponentOf, squareName } from "../describe.js";
import { button, html, isolated } from "../dom.js";
import { gamePath, navigate } from "../router.js";
import { moment, phrase, t } from "../words.js";

/** @import { Act, Game, Side } from "../api.js" */
/** @import { Seat } from "../seat.js" */
/** @typedef {(act: Act, details?: object) => void} Actor */
/**
 * @typedef {object} Prompt
 * @property {string | (Node | string)[]} text
 * @property {[label: string, action: () => void][]} [answers]
 * @property {boolean} [news] whether a screen reader is told
 */

const DAY_MS = 86_400_000;

/** @param {number} time */
function clockTime(time) {
  const weekday = time - Date.now() > DAY_MS / 2 ? "long" : undefined;
  return moment(time, { weekday, hour: "numeric", minute: "2-digit" });
}

/**
 * @param {Game} game
 * @returns {Prompt}
 */
function forWatcher(game) {
  if (game.rematch) {
    const watch = () => navigate(gamePath({ urlsafe_key: game.rematch }));
    return { text: t("There is a rematch"), answers: [[t("Watch It"), watch]] };
  }
  const seated = !game.game_over && !game.open_seat;
  return { text: seated ? t("Both seats are taken. You are watching.") : "", news: true };
}

/**
 * @param {Game} game
 * @param {NonNullable<Game["takeback"]>} request
 * @param {Side} own
 * @param {Actor} act
 * @returns {Prompt}
 */
function forTakeback(game, { player, move_number: number }, own, act) {
  const move = { number, square: squareName(game, game.moves[number - 1]) };
  if (player === own)
    return { text: t("You asked to take back move {number}, {square}", move), news: true };
  /** @type {(accept: boolean) => () => void} */
  const answer = (accept) => () =>
    act("takeback-answer", { move_number: number, takebacks: game.takebacks, accept });
  return {
    text: phrase("{name} asks to take back move {number}, {square}", {
      name: isolated(nameOf(game, player)),
      ...move,
    }),
    answers: [
      [t("Accept"), answer(true)],
      [t("Decline"), answer(false)],
    ],
    news: true,
  };
}

/**
 * @param {Game} game
 * @param {Seat} seat
 * @param {Actor} act
 * @returns {Prompt}
 */
function promptFor(game, { own, watching, claimableAt }, act) {
  if (watching) return forWatcher(game);
  if (!own) {
    const starting = !game.game_over && game.computers.length === 0 && game.moves.length < 2;
    return { text: starting ? t("Share this page's link, or take turns on this screen") : "" };
  }
  if (game.game_over)
    return { text: game.rematch && t("A rematch is waiting for you"), news: true };
  if (game.open_seat) return { text: "" };
  if (game.takeback && game.takeback.player !== own)
    return forTakeback(game, game.takeback, own, act);
  if (claimableAt && claimableAt <= Date.now())
    return {
      text: phrase("{name} has walked away", { name: isolated(nameOf(game, opponentOf(own))) }),
      answers: [[t("Claim the Win"), () => act("claim")]],
      news: true,
    };
  if (game.takeback) return forTakeback(game, game.takeback, own, act);
  if (game.waiting_for.length > 0) return { text: t("The clock starts when you are both here") };
  if (claimableAt)
    return {
      text: t("No move? You can claim the win from {time}", { time: clockTime(claimableAt) }),
    };
  return { text: game.current_player === own ? t("Your move") : "" };
}

/**
 * @param {Actor} act
 * @param {AbortSignal} signal
 */
export function createPrompt(act, signal) {
  const element = html("div", { class: "prompt" });
  let [shown, alarm] = ["", 0];
  signal.addEventListener("abort", () => clearTimeout(alarm));

  /**
   * @param {Game} game
   * @param {Seat} seat
   */
  function show(game, seat) {
    clearTimeout(alarm);
    const untilClaim = seat.claimableAt - Date.now();
    if (untilClaim > 0) alarm = setTimeout(() => show(game, seat), Math.min(untilClaim, DAY_MS));
    const { text, answers = [], news } = promptFor(game, seat, act);
    const line = html("p", {}, ...[text].flat());
    if (line.textContent === shown) return;
    shown = line.textContent;
    element.replaceChildren(
      line,
      ...answers.map(([label, action], i) =>
        button(label, action, { class: i ? "button sunken" : "button green" }),
      ),
    );
    element.classList.toggle("asking", answers.length > 0);
    if (answers.length > 0) element.scrollIntoView({ block: "nearest" });
    if (news && shown) announce(shown);
  }

  return { element, show };
}
