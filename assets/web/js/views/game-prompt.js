// The line under the board: what the game is waiting for, and any answer that the visitor can give.
import { announce } from "../announce.js";
import {
  SIDES,
  isYetToJoin,
  nameOf,
  opponentOf,
  rematchWaits,
  squareName,
  storedName,
} from "../describe.js";
import { button, html, isolated } from "../dom.js";
import { seriesOutcome } from "../news.js";
import { accountPath, gamePath, navigate } from "../router.js";
import { isRegistered } from "../seat.js";
import { moment, phrase, t } from "../words.js";

/** @import { Game, Side } from "../api.js" */
/** @import { Seat } from "../seat.js" */
/** @import { Actor } from "./game-screen.js" */
/** @typedef {[label: string, action: () => void]} Answer */
/**
 * @typedef {object} Prompt
 * @property {string | (Node | string)[]} text
 * @property {Answer[]} [answers]
 * @property {boolean} [strong]
 * @property {boolean} [news] whether a screen reader is told
 */
/**
 * @typedef {object} Scene
 * @property {Game} game
 * @property {Seat} seat
 * @property {number | undefined} pending a move that the server has yet to confirm
 * @property {boolean} warning whether the clock is about to start
 */
/** @typedef {{act: Actor, choose: (side: Side) => void}} Handlers */
/** @typedef {(scene: Scene, handlers: Handlers) => Prompt | undefined} Prompter */

const DAY_MS = 86_400_000;

/** @param {number} time */
function clockTime(time) {
  const weekday = time - Date.now() > DAY_MS / 2 ? "long" : undefined;
  return moment(time, { weekday, hour: "numeric", minute: "2-digit" });
}

/**
 * A claim is mentioned only once half of the wait has passed.
 * @type {(game: Game) => number}
 */
const claimMentionedAt = (game) => (1000 * (game.updated_at + game.claimable_at)) / 2;

/** @type {Prompter} */
function forWarning({ warning }) {
  return warning ? { text: t("Get ready: the clock is about to start"), news: true } : undefined;
}

/**
 * @param {Game} game
 * @returns {Answer[]}
 */
function signInAnswers(game) {
  const accounts = SIDES.filter(
    (side) => isRegistered(game, side) && game.protected.includes(side),
  );
  if (accounts.length === 0) return [];
  const name = accounts.length === 1 ? storedName(game, accounts[0]) : undefined;
  const label = name ? t("Sign in as {name}", { name }) : t("Sign in");
  return [[label, () => navigate(accountPath(name))]];
}

/**
 * Whoever holds no side may be a player who is signed out.
 * @type {Prompter}
 */
function forVisitor({ game, seat: { sides, offered } }, { choose }) {
  if (sides.length > 0) return undefined;
  if (game.open_seat) return { text: "" };
  const answers = signInAnswers(game);
  if (offered)
    answers.push([t("Play as {name}", { name: nameOf(game, offered) }), () => choose(offered)]);
  const watching = game.game_over ? "" : t("Both seats are taken. You are watching.");
  const text = answers.length > 0 ? t("You are watching. Is this your game?") : watching;
  if (!game.rematch) return { text, answers, news: true };
  answers.push([t("Next game"), () => navigate(gamePath({ urlsafe_key: game.rematch }))]);
  return { text: text || t("There is a rematch"), answers, news: true };
}

/** @type {Prompter} */
function forEnd({ game, seat }) {
  if (!game.game_over) return undefined;
  const waiting = game.rematch_for && seat.sides.includes(game.rematch_for);
  const parts = [seriesOutcome(game, seat.own), waiting && rematchWaits(game)];
  return { text: parts.filter(Boolean).join(" "), news: true, strong: game.series.winner !== "" };
}

/** @type {Prompter} */
function forClaim({ game, seat }, { act }) {
  const player = seat.sides.length === 1 && seat.sideFor("claim");
  if (!player) return undefined;
  return {
    text: phrase("{name} has walked away", { name: isolated(nameOf(game, opponentOf(player))) }),
    answers: [[t("Claim the win"), () => act("claim", player)]],
    news: true,
  };
}

/** @type {Prompter} */
function forTakeback({ game, seat }, { act }) {
  if (!game.takeback) return undefined;
  const { player: asker, move_number: number } = game.takeback;
  const move = { number, square: squareName(game, game.moves[number - 1]) };
  const player = seat.sideFor("takeback-answer");
  if (!player)
    return { text: t("You asked to take back move {number}, {square}", move), news: true };
  /** @type {(accept: boolean) => () => void} */
  const answer = (accept) => () =>
    act("takeback-answer", player, { move_number: number, takebacks: game.takebacks, accept });
  return {
    text: phrase("{name} asks to take back move {number}, {square}", {
      name: isolated(nameOf(game, asker)),
      ...move,
    }),
    answers: [
      [t("Allow"), answer(true)],
      [t("Decline"), answer(false)],
    ],
    news: true,
  };
}

/** @type {Prompter} */
function forDraw({ game, seat }, { act }) {
  if (!game.draw_offer) return undefined;
  const player = seat.sideFor("draw");
  if (!player) return { text: t("You offered a draw."), news: true };
  return {
    text: phrase("{name} offers a draw.", { name: isolated(nameOf(game, game.draw_offer)) }),
    answers: [
      [t("Accept"), () => act("draw", player, { accept: true })],
      [t("Decline"), () => act("draw", player, { accept: false })],
    ],
    news: true,
  };
}

/** @type {Prompter} */
function forKeptMove({ game, pending }) {
  if (pending === undefined || game.waiting_for.length === 0) return undefined;
  const square = squareName(game, pending);
  return {
    text: t("Your move, {square}, is kept until you are both here", { square }),
    news: true,
  };
}

/** @type {Prompter} */
function forLongWait({ game, seat }) {
  const awaited = seat.sideFor("move") ?? seat.sideFor("ready");
  if (awaited || !game.claimable_at || Date.now() < claimMentionedAt(game)) return undefined;
  const time = clockTime(1000 * game.claimable_at);
  return { text: t("No move? You can claim the win from {time}", { time }) };
}

/** @type {Prompter} */
function forTurn({ game, seat: { own, offered } }, { choose }) {
  if (game.open_seat) return undefined;
  if (game.waiting_for.length > 0) return { text: t("The clock starts when you are both here.") };
  if (game.current_player === own) return undefined;
  if (own && !offered && isYetToJoin(game, opponentOf(own)))
    return {
      text: phrase("{name} has not joined yet", { name: isolated(nameOf(game, opponentOf(own))) }),
    };
  if (game.current_player === offered) {
    const label = t("Take turns with {name} on this screen", { name: nameOf(game, offered) });
    return { text: [button(label, () => choose(offered), { class: "link" })] };
  }
  const starting = !own && game.moves.length < 2;
  return { text: starting ? t("Share this page's link, or take turns on this screen") : "" };
}

/** The first that has something to say is shown. */
const PROMPTERS = [
  forWarning,
  forVisitor,
  forEnd,
  forClaim,
  forTakeback,
  forDraw,
  forKeptMove,
  forLongWait,
  forTurn,
];

/**
 * @param {Scene} scene
 * @param {Handlers} handlers
 * @returns {Prompt}
 */
function promptFor(scene, handlers) {
  for (const prompter of PROMPTERS) {
    const prompt = prompter(scene, handlers);
    if (prompt) return prompt;
  }
  return { text: "" };
}

/** @type {(answer: Answer, index: number) => HTMLElement} */
const answerButton = ([label, action], index) =>
  button(label, action, { class: index ? "button sunken" : "button green" });

/**
 * @param {Handlers} handlers
 * @param {AbortSignal} signal
 */
export function createPrompt(handlers, signal) {
  const element = html("div", { class: "prompt" });
  let [shown, alarm] = ["", 0];
  signal.addEventListener("abort", () => clearTimeout(alarm));

  /** @param {Scene} scene */
  function show(scene) {
    clearTimeout(alarm);
    const wait = claimMentionedAt(scene.game) - Date.now();
    if (wait > 0) alarm = setTimeout(() => show(scene), Math.min(wait, DAY_MS));
    const { text, answers = [], news, strong = false } = promptFor(scene, handlers);
    const parts = [html("p", {}, ...[text].flat()), ...answers.map(answerButton)];
    const wording = [scene.game.takebacks, ...parts.map((each) => each.textContent)].join("\n");
    if (wording === shown) return;
    shown = wording;
    const [line, ...choices] = parts;
    element.replaceChildren(line, answers.length > 0 ? html("div", {}, ...choices) : "");
    element.classList.toggle("strong", strong);
    element.classList.toggle("asking", answers.length > 0);
    if (answers.length > 0) element.scrollIntoView({ block: "nearest" });
    if (news && line.textContent) announce(line.textContent);
  }

  return { element, show };
}
