// A game move by move, with what the engine finds wrong in it. It may be one from a server.
import { messageOf } from "../../js/api.js";
import { SIDES, nameOf } from "../../js/describe.js";
import { html } from "../../js/dom.js";
import { onMaterialChange } from "../../js/material.js";
import { wantsRowOneAtBottom } from "../../js/orientation.js";
import { gamePath, navigate, setTitle } from "../../js/router.js";
import { boardTitle } from "../../js/variants.js";
import { GameView } from "../../js/views/game-view.js";
import { t } from "../../js/words.js";
import { askEngine } from "../engine.js";
import { addGame, tableOf, takeUp } from "../games.js";
import { rules } from "../rules.js";
import { createCard, createOffers } from "./parts.js";
import { createGraph } from "./review-graph.js";

/** @import { Advice } from "../../js/advice.js" */
/** @import { Table } from "../rules.js" */
/** @import { Call } from "../wasm.js" */
/**
 * What src/wasm/review_calls.c says after so many moves.
 * @typedef {Advice & Record<"heading" | "verdict" | "reason", string> & {share?: number, key?: boolean, missed_win: boolean, decided: boolean}} Finding
 */

const NAME_LENGTH = 64;

class ReviewScreen {
  #table;
  #signal;
  #view;
  #card;
  #steps;
  #graph;
  #count;
  #chosen = false;
  #percent = 0;
  #failure = "";
  /** @type {Finding[]} */
  #findings = [];
  /** @type {number[] | undefined} the win from the position that is shown */
  #line;

  /**
   * @param {Table} table
   * @param {string | null} key the game's on the server, if it came from there
   * @param {AbortSignal} signal
   */
  constructor(table, key, signal) {
    this.#table = table;
    this.#signal = signal;
    const { length } = table.game.moves;
    this.#chosen = history.state?.count <= length; // on coming back from trying a move
    this.#count = this.#chosen ? history.state.count : length;
    this.#view = new GameView(table.game, { play() {}, draw: () => this.#draw() }, signal);
    this.#card = createCard(this.#view.notice.show);
    this.#steps = createOffers(this.#view.notice.show);
    this.#graph = createGraph(length, (count) => this.#goTo(count));
    const way = key ? gamePath({ urlsafe_key: encodeURIComponent(key) }) : "";
    const back = way && html("a", { class: "button", href: way }, t("Back to the game"));
    const below = [this.#steps.element, this.#card.element, this.#graph.element, back];
    this.element = this.#view.assemble("local named review", { below });
    addEventListener("keydown", (event) => this.#stepByKey(event), { signal });
    this.#draw();
    this.#analyse().catch((error) => this.#fail(error));
    onMaterialChange(() => this.#hear().catch((error) => this.#fail(error)), signal); // for the sides' names
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#failure = messageOf(error);
    this.#draw();
  }

  /** Lets the engine work for a moment, and takes all that it has found. */
  async #hear() {
    const { game, own } = this.#table;
    const names = SIDES.map((side) => (side === own ? "" : nameOf(game, side)));
    /** @type {Call[]} */
    const moves = Array.from({ length: game.moves.length + 1 }, (_, count) => [
      "review_move",
      count,
      ...names,
      wantsRowOneAtBottom(),
    ]);
    [{ percent: this.#percent }, ...this.#findings] = await askEngine(
      [["review_step"], ...moves],
      this.#signal,
    );
    const key = this.#findings.findIndex((finding) => finding.key);
    if (key > 0 && !this.#chosen) this.#count = key;
    this.#draw();
  }

  async #analyse() {
    await askEngine([["review_start", this.#table.saved]], this.#signal);
    while (this.#percent < 100) await this.#hear();
  }

  /** The moves with a fault, counted from 1. */
  #faults() {
    return [...this.#findings.keys()].filter((count) => this.#findings[count].fault);
  }

  /** @param {number} count */
  #goTo(count) {
    this.#count = Math.min(Math.max(count, 0), this.#table.game.moves.length);
    [this.#chosen, this.#line] = [true, undefined];
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #stepByKey({ key, target, altKey }) {
    const taken = target instanceof Element && target.closest("input, select, .board, dialog");
    if (!taken && !altKey && /^Arrow(Left|Right)$/.test(key))
      this.#goTo(this.#count + (key === "ArrowLeft" ? -1 : 1));
  }

  /** @param {number} count */
  async #showWin(count) {
    this.#goTo(count);
    const [win] = await askEngine([["review_win", count]], this.#signal);
    if (this.#count !== count) return;
    this.#line = win?.line;
    if (!this.#line?.length) this.#view.notice.show(t("The win is too long to show"));
    this.#draw();
  }

  /** @param {number} count */
  #tryFrom(count) {
    history.replaceState({ count: this.#count }, "");
    const id = addGame(rules("table_try", this.#table.saved, count, Date.now()));
    const [played, better] = [this.#table.game.moves[count], this.#findings[count + 1].suggested];
    takeUp(id);
    navigate(`#/?game=${id}&from=${count}&played=${played}&better=${better}`);
  }

  /** @param {Finding | undefined} finding */
  #drawCard(finding, count = this.#count) {
    if (this.#failure || !finding)
      return this.#card.show([html("p", {}, this.#failure || t("Not analysed yet."))]);
    const { heading, verdict, reason, fault, missed_win: missed, decided } = finding;
    const showWin = () =>
      this.#showWin(missed ? count - 1 : count).catch((error) => this.#fail(error));
    this.#card.show(
      [
        html(
          "p",
          {},
          html("b", { class: fault && "faulty" }, heading),
          " ",
          verdict,
          " ",
          html("small", {}, reason),
        ),
      ],
      fault !== undefined && {
        label: t("Try it yourself"),
        look: "strong",
        press: () => this.#tryFrom(count - 1),
      },
      (missed || decided) && !this.#line?.length && { label: t("Show the win"), press: showWin },
    );
  }

  #drawSteps(count = this.#count) {
    const faults = this.#faults();
    const none = this.#percent < 100 ? t("Not analysed yet.") : t("No mistake was found");
    const noOther = faults.length > 0 ? t("This is the only mistake") : none;
    const next = () => this.#goTo(faults.find((each) => each > count) ?? faults[0]);
    this.#steps.show(
      { label: t("Previous move"), look: "arrow back", press: () => this.#goTo(count - 1) },
      { label: t("Next move"), look: "arrow", press: () => this.#goTo(count + 1) },
      {
        label: t("Next mistake"),
        look: "yellow",
        refusal: faults.some((each) => each !== count) ? "" : noOther,
        press: next,
      },
    );
  }

  #draw() {
    if (this.#signal.aborted) return;
    const [{ saved, game: whole, own }, finding] = [this.#table, this.#findings[this.#count]];
    const { user_name1, user_name2 } = whole;
    const game = { ...rules("table_at", saved, this.#count).game, user_name1, user_name2 };
    const [x, o] = SIDES.map((side) => (side === own ? t("You") : nameOf(whole, side)));
    const progress =
      this.#percent < 100 &&
      !this.#failure &&
      t("Analysing… {percent}%", { percent: this.#percent });
    const detail = `${boardTitle(game)} · ${progress || t("{x} against {o}", { x, o })}`;
    const advice = this.#line?.length ? { line: this.#line, fault: finding.fault } : finding;
    this.#view.show({
      game,
      mayMove: false,
      advice,
      status: t("Review"),
      side: own ?? whole.winner,
      detail,
    });
    this.#graph.show(this.#findings, this.#count, own === "PLAYER_O");
    this.#drawCard(finding);
    this.#drawSteps();
  }
}

/**
 * @param {Table & {refusal?: string}} table
 * @param {string} moves
 * @returns {Table | undefined}
 */
function after(table, moves) {
  for (const move of moves.split("-")) {
    if (table.refusal || !/^\d{1,3}$/.test(move)) return undefined;
    table = rules("table_act", table.saved, "move", Number(move), 0);
  }
  return table.refusal ? undefined : table;
}

/**
 * A server's game comes as its board, any start, its moves, its names and the reader's side.
 * @param {URLSearchParams} query
 * @returns {Table | undefined}
 */
function tableIn(query) {
  const empty = rules("table_new", "", query.get("board") ?? "", -1, 0, 0, 0);
  const stones = query.has("start") ? after(empty, query.get("start") ?? "") : empty;
  const start = stones?.saved ? rules("table_act", stones.saved, "start-here", 0, 0) : undefined;
  const table = start && after(start, query.get("moves") ?? "");
  if (!table) return undefined;
  const [x, o] = ["x", "o"].map((side) => (query.get(side) ?? "").slice(0, NAME_LENGTH));
  const own = SIDES.find((side) => side === query.get("own"));
  return { ...table, own, game: { ...table.game, user_name1: x, user_name2: o } };
}

/** @type {import("../../js/router.js").View} */
export function reviewView({ subject: id, query, signal }) {
  const table = id ? tableOf(id) : tableIn(query);
  if (!table) throw new Error(t("This link leads to no game"));
  setTitle(t("Review"));
  return [new ReviewScreen(table, query.get("game"), signal).element];
}
