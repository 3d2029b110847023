// A game as it is shown, wherever it is played: on a server, at this screen, or as a puzzle.
import { announce } from "../announce.js";
import { Board } from "../board.js";
import { columnName, describeChange, squareName, turnOf } from "../describe.js";
import { html } from "../dom.js";
import { onMaterialChange } from "../material.js";
import { soundChange, wakeSound } from "../sound.js";
import { createTimer } from "../timer.js";
import { t } from "../words.js";
import { createHeading, createHistory, createNotice } from "./game-parts.js";
import { rulesLink } from "./rules.js";

/** @import { Advice } from "../advice.js" */
/** @import { Game, Side } from "../api.js" */
/** @import { Child } from "../dom.js" */
/** @typedef {(name: HTMLElement, game: Game, side: Side, own: boolean) => HTMLElement} NameLink */
/**
 * @typedef {object} Sight
 * @property {Game} game
 * @property {boolean} mayMove
 * @property {Side} [own]
 * @property {number} [pending] a move that the server has yet to confirm
 * @property {Side[]} [present]
 * @property {Advice} [advice]
 * @property {string} [status] these three take the place of what the heading would show
 * @property {string} [detail]
 * @property {Side | ""} [side]
 */
/**
 * @typedef {object} Owner
 * @property {(position: number) => void} play
 * @property {() => void} draw must call `show`
 * @property {NameLink} [link] puts a player's name in the heading
 */

export class GameView {
  #game;
  #owner;
  #board;
  #heading;
  timer;
  history;
  notice = createNotice();

  /**
   * @param {Game} game the board keeps its shape from now on
   * @param {Owner} owner
   * @param {AbortSignal} signal
   */
  constructor(game, owner, signal) {
    this.#game = game;
    this.#owner = owner;
    this.timer = createTimer(signal, owner.draw);
    this.history = createHistory(() => this.#turnBoard());
    this.#heading = createHeading(
      this.timer.element,
      rulesLink(() => game),
      owner.link,
    );
    this.#board = this.#createBoard();
    onMaterialChange(owner.draw, signal);
    this.timer.show(game);
  }

  /**
   * @param {string} look
   * @param {{above?: Child, prompt?: Child, below: Child[]}} parts the owner's, around the board
   */
  assemble(look, { above, prompt, below }) {
    const messages = html("div", { class: "messages" }, prompt, this.notice.element);
    return html(
      "div",
      { class: `game ${look}` },
      this.#heading.element,
      above,
      this.#board.element,
      messages,
      ...below,
      this.history.element,
    );
  }

  /**
   * Tells of a game that has just arrived, by sound and speech, and sets the clock by it.
   * @param {Game} game
   * @param {Side | undefined} own
   */
  follow(game, own) {
    const before = this.#game;
    this.#game = game;
    if (
      turnOf(game) !== turnOf(before) ||
      game.game_over !== before.game_over ||
      game.open_seat !== before.open_seat
    )
      announce(describeChange(before, game, own));
    soundChange(before, game, own);
    this.timer.show(game);
  }

  /** @param {Sight} sight */
  show(sight) {
    this.#game = sight.game;
    this.#heading.show(sight);
    this.#board.show(sight.game, sight.mayMove, sight.pending, sight.advice ?? {});
    this.history.show(sight.game);
  }

  #createBoard() {
    /** @param {number} position */
    const play = (position) => {
      wakeSound();
      this.notice.show("");
      this.#owner.play(position);
    };
    return new Board(
      this.#game,
      { play, aim: (position) => this.#aim(position) },
      this.timer.countdown,
    );
  }

  #turnBoard() {
    const old = this.#board.element;
    this.#board = this.#createBoard();
    old.replaceWith(this.#board.element);
    this.#owner.draw();
  }

  /** @param {number} position */
  #aim(position) {
    const game = this.#game;
    this.notice.show(
      game.marks_fall
        ? t("Tap column {column} again to play it", { column: columnName(position % game.width) })
        : t("Tap {square} again to play it", { square: squareName(game, position) }),
    );
  }
}
