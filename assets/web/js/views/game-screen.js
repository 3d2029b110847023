// The parts of a game's view, and what passes between them and the server.
import { announce } from "../announce.js";
import { actIn, hasStatus, messageOf } from "../api.js";
import { Board } from "../board.js";
import { persist } from "../connection.js";
import {
  columnName,
  describeChange,
  squareName,
  statusOf,
  takebackOutcome,
  turnOf,
} from "../describe.js";
import { html } from "../dom.js";
import { onMaterialChange } from "../material.js";
import { createPendingMove } from "../pending-move.js";
import { gamePath, navigate, refresh, setTitle } from "../router.js";
import { chooseSide, seatIn } from "../seat.js";
import { soundChange, wakeSound } from "../sound.js";
import { createTimer } from "../timer.js";
import { t } from "../words.js";
import { createButtons } from "./game-buttons.js";
import { createHeading, createHistory, createNotice } from "./game-parts.js";
import { createPrompt } from "./game-prompt.js";
import { joinForm, linkForm, shareLink } from "./invite.js";
import { rulesLink } from "./rules.js";

/** @import { Action, Caller, Game, Side } from "../api.js" */
/** @typedef {(action: Action, player: Side, details?: object) => Promise<void>} Actor */

export class GameScreen {
  #game;
  #caller;
  #signal;
  #board;
  #heading;
  #timer;
  #prompt;
  #buttons;
  #move;
  #history = createHistory(() => this.#turnBoard());
  #notice = createNotice();
  #invitation = html("div", { class: "invitation" });

  /**
   * @param {Game} game
   * @param {Caller | undefined} caller
   * @param {AbortSignal} signal
   */
  constructor(game, caller, signal) {
    this.#game = game;
    this.#caller = caller;
    this.#signal = signal;
    const act = this.#act.bind(this);
    this.#timer = createTimer(signal, () => this.#draw());
    this.#heading = createHeading(
      this.#timer.element,
      rulesLink(() => game),
    );
    this.#board = this.#createBoard();
    this.#move = createPendingMove(
      { played: (reply) => this.#showReply(reply), refused: (error) => this.#report(error) },
      signal,
    );
    this.#prompt = createPrompt({ act, choose: (side) => this.#choose(side) }, signal);
    this.#buttons = createButtons(act, this.#history, async () =>
      this.#notice.show(await shareLink(this.#game)),
    );
    if (game.open_seat)
      this.#invitation.append(
        this.#seat.own ? linkForm(game) : joinForm(game, game.open_seat, caller),
      );
    this.element = this.#assemble();
    if (game.game_over && game.moves.length > 0) this.#history.toggle();
    onMaterialChange(() => this.#draw(), signal);
    this.#timer.show(game);
    this.#draw();
  }

  #createBoard() {
    return new Board(
      this.#game,
      { play: (position) => this.#play(position), aim: (position) => this.#aim(position) },
      this.#timer.countdown,
    );
  }

  #turnBoard() {
    const old = this.#board.element;
    this.#board = this.#createBoard();
    old.replaceWith(this.#board.element);
    this.#draw();
  }

  #assemble() {
    return html(
      "div",
      { class: "game" },
      this.#heading.element,
      this.#invitation,
      this.#board.element,
      html("div", { class: "messages" }, this.#prompt.element, this.#notice.element),
      this.#buttons.element,
      this.#history.element,
    );
  }

  get #seat() {
    return seatIn(this.#game, this.#caller);
  }

  /**
   * An event counts even at the same revision: it may have the true clock, or a claim now due.
   * @param {Game} game
   * @param {AbortSignal} looking aborts when the player looks away
   */
  hear(game, looking) {
    if (game.revision < this.#game.revision) return;
    this.#show(game);
    if (this.#seat.sideFor("move")) this.#move.send();
    const player = this.#seat.sideFor("ready");
    if (player)
      persist(() => actIn(game, "ready", { player }), looking).catch(
        (error) => looking.aborted || hasStatus(error, 409) || this.#report(error),
      );
  }

  /**
   * The events have stopped for good, as when an invitation expires.
   * @param {unknown} error
   */
  lose(error) {
    if (hasStatus(error, 404)) refresh();
    else this.#notice.show(messageOf(error));
  }

  /** @param {Game} game */
  #show(game) {
    if (this.#signal.aborted) return;
    const before = this.#game;
    this.#game = game;
    if (
      turnOf(game) !== turnOf(before) ||
      game.game_over !== before.game_over ||
      game.open_seat !== before.open_seat
    )
      announce(describeChange(before, game, this.#seat.own));
    soundChange(before, game, this.#seat.own);
    const outcome = takebackOutcome(before, game);
    if (outcome) this.#notice.show(outcome);
    this.#move.dropIfPast(game);
    this.#timer.show(game);
    this.#draw();
  }

  /**
   * Replies and events race, so only a later revision is taken.
   * @param {Game} game
   */
  #showReply(game) {
    if (game.revision > this.#game.revision) this.#show(game);
  }

  #draw() {
    const [game, seat, pending] = [this.#game, this.#seat, this.#move.position()];
    setTitle(statusOf(game, seat.own));
    this.#invitation.hidden = !game.open_seat || game.game_over;
    this.#heading.show(game, seat.own);
    this.#board.show(game, seat.sideFor("move") !== undefined, pending);
    this.#prompt.show({ game, seat, pending, warning: this.#timer.isWarning() });
    this.#history.show(game);
    this.#buttons.show(game, seat);
  }

  /** @param {unknown} error */
  #report(error) {
    if (this.#signal.aborted) return;
    if (hasStatus(error, 401)) return refresh();
    this.#notice.show(messageOf(error));
    this.#draw();
  }

  /** @type {Actor} */
  async #act(action, player, details) {
    this.#notice.show("");
    try {
      const send = () => actIn(this.#game, action, { player, ...details });
      const reply = await persist(send, this.#signal);
      if (action !== "rematch") this.#showReply(reply);
      else if (!this.#signal.aborted) navigate(gamePath(reply));
    } catch (error) {
      this.#report(error);
    }
  }

  /** @param {Side} side */
  #choose(side) {
    chooseSide(this.#game, side, this.#caller);
    refresh();
  }

  /** @param {number} position */
  #aim(position) {
    const game = this.#game;
    this.#notice.show(
      game.marks_fall
        ? t("Tap column {column} again to play it", { column: columnName(position % game.width) })
        : t("Tap {square} again to play it", { square: squareName(game, position) }),
    );
  }

  /** @param {number} position */
  #play(position) {
    wakeSound();
    this.#notice.show("");
    this.#move.play(this.#game, position);
    this.#draw();
  }
}
