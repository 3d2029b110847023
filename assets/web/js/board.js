// The board: a grid of buttons with one tab stop. The game's `legal` says which can be played.
import { announce } from "./announce.js";
import { addKeyboard, addPointer } from "./board-input.js";
import { columnName, turnOf, whyNot } from "./describe.js";
import { html } from "./dom.js";
import { landingOf, laneOf, openBoards, smallBoardOf } from "./grid.js";
import { layOut } from "./layout.js";
import { asShown } from "./orientation.js";
import { createOverlay } from "./overlay.js";
import { showGhost, showSquare } from "./square.js";
import { t } from "./words.js";

/** @import { Advice } from "./advice.js" */
/** @import { Game } from "./api.js" */
/** @import { Box, Layout } from "./layout.js" */
/** @typedef {Record<"play" | "aim", (position: number) => void>} Handlers */

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Box} box
 */
function placed(element, { x, y }) {
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
  return element;
}

/**
 * @param {Game} game
 * @param {Layout} layout
 */
function coordinates({ width, height }, layout) {
  const columns = Array.from({ length: width }, (_, i) =>
    placed(html("span", { class: "column" }, columnName(i)), layout.square(i)),
  );
  const rows = Array.from({ length: height }, (_, i) =>
    placed(html("span", { class: "row" }, String(i + 1)), layout.square(i * width)),
  );
  return html("div", { class: "coordinates", "aria-hidden": "true" }, ...columns, ...rows);
}

/**
 * @param {Game} game
 * @param {HTMLElement[]} squares
 */
function gridOf(game, squares) {
  const { width, height } = game;
  const cells = squares.map((_, i) => html("div", { role: "gridcell" }, squares[asShown(game, i)]));
  const rows = Array.from({ length: height }, (_, row) =>
    html("div", { role: "row" }, ...cells.slice(row * width, (row + 1) * width)),
  );
  return html("div", { role: "grid", "aria-label": t("Board") }, ...rows);
}

export class Board {
  #game;
  #handlers;
  #layout;
  #overlay;
  #squares;
  /** A screen reader has these words in the square's label. */
  #reason = html("p", { class: "reason", "aria-hidden": "true" });
  /** @type {Set<number | undefined>} */
  #playable = new Set();
  /** @type {number | undefined} the square under the mouse or the focus */
  #pointed;
  /** @type {number | undefined} the square that was pressed in this turn, and not played */
  #pressed;
  /** @type {number | undefined} */
  #pending;
  /** @type {Advice} */
  #advice = {};

  /**
   * @param {Game} game
   * @param {Handlers} handlers
   * @param {Element} cover lies over the squares
   */
  constructor(game, handlers, cover) {
    const layout = layOut(game);
    this.#game = game;
    this.#handlers = handlers;
    this.#layout = layout;
    this.#overlay = createOverlay(layout);
    this.#squares = game.board.map((_, position) =>
      placed(
        html("button", { type: "button", class: "square", tabindex: -1 }),
        layout.square(position),
      ),
    );
    this.#listen();
    this.element = html(
      "div",
      { class: "board" },
      coordinates(game, layout),
      gridOf(game, this.#squares),
      ...this.#overlay.layers,
      cover,
      this.#reason,
    );
    this.element.classList.toggle("large", layout.large);
    this.element.classList.toggle("tall", layout.tall);
    this.element.classList.toggle("grouped", layout.plan.grouped);
    this.element.classList.toggle("falls", layout.plan.falls);
    for (const name of /** @type {const} */ (["width", "height", "prints"]))
      this.element.style.setProperty(`--${name}`, String(layout[name]));
  }

  #listen() {
    addKeyboard(this.#game, this.#squares);
    addPointer(this.#squares, {
      enter: (position) => {
        this.#pointed = position;
        this.#showPointing();
      },
      leave: (position) => {
        if (this.#pointed === position) this.#pointed = undefined;
        if (whyNot(this.#game, position) && this.#pressed === position) this.#pressed = undefined;
        this.#showPointing();
      },
      press: (position, unsure) => this.#press(position, unsure),
    });
  }

  /**
   * @param {Game} game
   * @param {boolean} mayMove
   * @param {number | undefined} pending the move that the server has yet to confirm
   * @param {Advice} advice
   */
  show(game, mayMove, pending, advice) {
    this.#advice = advice;
    if (turnOf(game) !== turnOf(this.#game)) this.#pressed = undefined;
    this.#game = game;
    this.#pending = pending;
    this.#playable = new Set(mayMove ? game.legal : []);
    const won = new Set(game.small_boards ? [] : game.winning_lines.flat());
    const open = openBoards(game);
    this.element.classList.toggle("decided", won.size > 0);
    this.#squares.forEach((square, position) => {
      showSquare(square, game, position);
      square.setAttribute("aria-disabled", String(this.#moveAt(position) === undefined));
      square.classList.toggle("sent", position === pending);
      square.classList.toggle("won", won.has(position));
      square.classList.toggle("closed", Boolean(game.small_boards?.[smallBoardOf(position)]));
      square.classList.toggle("dim", open.length > 0 && !open.includes(smallBoardOf(position)));
    });
    this.#showPointing();
  }

  /**
   * The move that a press on a square would make, if any.
   * @param {number | undefined} position
   */
  #moveAt(position) {
    const landing = position === undefined ? undefined : landingOf(this.#game, position);
    return this.#playable.has(landing) ? landing : undefined;
  }

  /**
   * @param {number} position
   * @param {boolean} unsure if so, the first press only aims
   */
  #press(position, unsure) {
    const [move, reason] = [this.#moveAt(position), whyNot(this.#game, position)];
    const aiming = unsure && move !== this.#moveAt(this.#pressed);
    this.#pressed = aiming || reason ? position : undefined;
    this.#showPointing();
    if (reason) announce(reason);
    if (move !== undefined) (aiming ? this.#handlers.aim : this.#handlers.play)(move);
  }

  #showPointing() {
    const position = this.#pointed ?? this.#pressed;
    const [move, aimed] = [this.#moveAt(position), this.#moveAt(this.#pressed)];
    const lane = move !== undefined && this.#game.marks_fall ? laneOf(this.#game, move) : [];
    this.#squares.forEach((square, i) => {
      square.classList.toggle("pointed", i === move);
      square.classList.toggle("aimed", i === aimed);
      square.classList.toggle("lane", lane.includes(i));
      const chosen = i === move || i === aimed || i === this.#pending;
      showGhost(square, i, chosen && !this.#game.board[i] ? this.#game.current_player : "");
    });
    this.#overlay.show(this.#game, move, this.#advice);
    this.#showReason(position);
  }

  /** @param {number | undefined} position */
  #showReason(position) {
    this.#reason.textContent = position === undefined ? "" : whyNot(this.#game, position);
    if (position === undefined) return;
    const { y } = this.#layout.square(position);
    this.#reason.classList.toggle("below", y < this.#layout.height / 2);
  }
}
