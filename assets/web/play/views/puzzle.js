// One puzzle, or one step of a lesson. The engine judges it, and says what to show.
import { messageOf } from "../../js/api.js";
import { SIDES, markName, whereToPlay } from "../../js/describe.js";
import { html } from "../../js/dom.js";
import { onMaterialChange } from "../../js/material.js";
import { wantsRowOneAtBottom } from "../../js/orientation.js";
import { navigate, redirect, refresh, setTitle } from "../../js/router.js";
import { boardTitle, summaryOf } from "../../js/variants.js";
import { GameView } from "../../js/views/game-view.js";
import { sentences, t } from "../../js/words.js";
import { askEngine } from "../engine.js";
import { attemptsAt, noteAttempt, noteDay, noteSteps, progressCalls, today } from "../progress.js";
import { createCard } from "./parts.js";
import { signed } from "./table-words.js";

/** @import { Advice } from "../../js/advice.js" */
/** @import { Game, Side } from "../../js/api.js" */
/** @import { View } from "../../js/router.js" */
/** @import { Progress } from "../progress.js" */
/** @import { Call } from "../wasm.js" */
/** @typedef {{title: string, teaching?: string, ends_lesson: boolean, number: number, rating: number}} Puzzle */
/**
 * What src/wasm/puzzle_calls.c says of an attempt.
 * @typedef {object} Attempt
 * @property {Game} game
 * @property {Side} own
 * @property {"asking" | "judging" | "replying" | "refuted" | "revealing" | "done"} phase
 * @property {string} heading
 * @property {string} prompt
 * @property {boolean} failed
 * @property {Advice} signs
 * @property {string} [next] the label of the button that goes on, while there is one
 * @property {number} [go_on_in_ms] while the puzzle has something to do
 */
/**
 * What differs between the daily puzzle, the packs and the lessons.
 * @typedef {object} Exercise
 * @property {[kind: string, board: string, step: number]} opening
 * @property {(puzzle: Puzzle, attempt: Attempt) => void} note keeps an attempt that has failed or is done
 * @property {(now: Progress, before: Progress, attempt: Attempt) => string} footnote
 * @property {(puzzle: Puzzle, attempt: Attempt) => void} next
 */

/** @type {() => Call} */
const showCall = () => ["puzzle_show", ...SIDES.map(markName), wantsRowOneAtBottom()];

/** @type {(attempt: Attempt) => "done" | "failed" | "open"} */
const outcomeOf = ({ phase, failed }) => (phase === "done" ? "done" : failed ? "failed" : "open");

class PuzzleScreen {
  #exercise;
  #puzzle;
  #attempt;
  #before;
  #progress;
  #signal;
  #view;
  #card;
  #alarm = 0;
  #busy = false;

  /**
   * @param {Exercise} exercise
   * @param {[Progress, Puzzle, Attempt]} opened
   * @param {AbortSignal} signal
   */
  constructor(exercise, [progress, puzzle, attempt], signal) {
    this.#exercise = exercise;
    this.#signal = signal;
    this.#puzzle = puzzle;
    this.#attempt = attempt;
    this.#before = this.#progress = progress;
    const play = (/** @type {number} */ cell) => this.#act("move", cell);
    this.#view = new GameView(attempt.game, { play, draw: () => this.#draw() }, signal);
    this.#card = createCard(this.#view.notice.show);
    this.element = this.#view.assemble("local named", { below: [this.#card.element] });
    onMaterialChange(() => this.#act("look"), signal); // the marks may have other names now
    signal.addEventListener("abort", () => clearTimeout(this.#alarm));
    this.#draw();
  }

  /** @type {(action: string, cell?: number) => Promise<void>} */
  async #act(action, cell = 0) {
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#alarm);
    const before = outcomeOf(this.#attempt);
    try {
      [, this.#attempt] = await askEngine([["puzzle_act", action, cell], showCall()], this.#signal);
      if (outcomeOf(this.#attempt) !== before) await this.#noteOutcome();
    } catch (error) {
      return this.#card.show([html("p", {}, messageOf(error))], {
        label: t("Try again"),
        press: refresh,
      });
    }
    this.#busy = false;
    const { game, own, go_on_in_ms: pause } = this.#attempt;
    if (pause !== undefined) this.#alarm = setTimeout(() => this.#act("go-on"), pause);
    this.#view.follow(game, own);
    this.#draw();
  }

  async #noteOutcome() {
    this.#exercise.note(this.#puzzle, this.#attempt);
    this.#progress = (await askEngine(progressCalls(), this.#signal)).at(-1);
  }

  #offers() {
    const { phase, next, signs } = this.#attempt;
    const done = phase === "done";
    const refusal = signs.suggested === undefined ? "" : t("Play the marked square.");
    return [
      phase === "refuted" && {
        label: t("Try again"),
        look: "strong",
        press: () => this.#act("retry"),
      },
      !done && { label: t("Show the answer"), refusal, press: () => this.#act("reveal") },
      next !== undefined && {
        label: next,
        look: done ? "green" : "sunken",
        press: () => this.#exercise.next(this.#puzzle, this.#attempt),
      },
    ];
  }

  #draw() {
    const [{ title, teaching }, attempt] = [this.#puzzle, this.#attempt];
    const { game, own, heading, prompt, signs } = attempt;
    const detail = [title, whereToPlay(game) || boardTitle(game)].join(" · ");
    const footnote = this.#exercise.footnote(this.#progress, this.#before, attempt);
    // A lesson's words stay in sight until its step is done.
    const reminder = attempt.phase !== "done" && teaching !== prompt && teaching;
    const legend =
      outcomeOf(attempt) === "open" && game.fading?.length ? sentences(summaryOf(game)) : "";
    setTitle(title);
    this.#view.show({
      game,
      mayMove: attempt.phase === "asking",
      advice: signs,
      status: heading,
      side: own,
      detail,
    });
    this.#card.show(
      [html("p", {}, prompt, " ", html("small", {}, reminder || legend || footnote))],
      ...this.#offers(),
    );
  }
}

/**
 * @param {Exercise} exercise
 * @param {AbortSignal} signal
 */
async function open(exercise, signal, when = today()) {
  const answers = await askEngine(
    [...progressCalls(when), ["puzzle_open", ...exercise.opening]],
    signal,
  );
  const [progress, puzzle] = answers.slice(-2);
  if (!puzzle) throw new Error(t("No such page"));
  const [attempt] = await askEngine([showCall()], signal);
  return [new PuzzleScreen(exercise, [progress, puzzle, attempt], signal).element];
}

/** @type {View} */
export function dailyView({ signal }) {
  const when = today();
  /** @type {Exercise} */
  const exercise = {
    opening: ["daily", "", 0],
    note: (_, { phase }) => phase === "done" && noteDay(when),
    footnote: ({ daily }) => daily.streak,
    next: (_, { game }) => navigate(`#/puzzles/${game.board_type}`),
  };
  return open(exercise, signal, when);
}

/**
 * The pick follows from the attempts and the skips, so a reload brings the same puzzle back.
 * @type {View}
 */
export function puzzlesView({ subject: board, query, signal }) {
  const skips = Number.parseInt(query.get("skips") ?? "") || 0;
  /** @type {(progress: Progress) => number} */
  const ratingIn = ({ packs }) => packs.find((pack) => pack.board === board)?.rating ?? 0;
  /** @type {Exercise} */
  const exercise = {
    opening: ["puzzles", board, 1000 * attemptsAt(board) + skips],
    note: (puzzle, { failed }) => noteAttempt(board, puzzle, !failed),
    footnote(now, before) {
      const change = ratingIn(now) - ratingIn(before);
      return t("Puzzle rating: {rating}", {
        rating: `${ratingIn(now)}${change ? ` (${signed(change)})` : ""}`,
      });
    },
    next: () => redirect(`#/puzzles/${board}?skips=${skips + 1}`),
  };
  return open(exercise, signal);
}

/** @type {View} */
export function lessonView({ subject: board, query, signal }) {
  const step = Number.parseInt(query.get("step") ?? "") || 0;
  /** @type {Exercise} */
  const exercise = {
    opening: ["lesson", board, step],
    note: (_, { phase }) => phase === "done" && noteSteps(board, step + 1),
    footnote: (_, __, { own }) => t("You are {mark}.", { mark: markName(own) }),
    next: (puzzle) =>
      redirect(puzzle.ends_lesson ? "#/learn" : `#/lesson/${board}?step=${step + 1}`),
  };
  return open(exercise, signal);
}
