// One game, kept up to date by its events.
import { announce } from "../announce.js";
import { cancelGame, createGame, getGame, messageOf, playMove, tolerate } from "../api.js";
import { createBoard } from "../board.js";
import { persist } from "../connection.js";
import { describeChange } from "../describe.js";
import { button, html } from "../dom.js";
import { followGame } from "../events.js";
import { ask } from "../forms.js";
import { gamePath, navigate, setTitle } from "../router.js";
import { createHeading, createHistory, sharingHint } from "./game-parts.js";

/** @import { Game } from "../api.js" */

const NOTICE_MS = 5000;

const CANCEL_WORDS = {
  question: "Cancel this game?",
  detail: "It ends for both players and scores nothing.",
  yes: "Cancel Game",
  no: "Keep Playing",
};

class GameScreen {
  #game;
  #signal;
  #board;
  #heading;
  #history = createHistory();
  #notice = html("p", { class: "notice", role: "alert" });
  #hint = html("p", { class: "hint sharing" });
  #noticeTimer = 0;
  #busy = false;
  /** @type {Game | undefined} The position in which a move is on its way. */
  #movedIn;
  #historyButton = button("History", () => this.#toggleHistory(), {
    "aria-expanded": "false",
    "aria-controls": "history",
  });
  /** One button for both, so that the focus stays when the game ends. */
  #endButton = button("", () => (this.#game.game_over ? this.#playAgain() : this.#cancel()));

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.#game = game;
    this.#signal = signal;
    this.#board = createBoard(game, (position) => this.#play(position));
    this.#heading = createHeading(game);
    this.element = html(
      "div",
      { class: "game" },
      this.#heading.element,
      this.#board.element,
      this.#hint,
      html(
        "div",
        { class: "actions" },
        this.#notice,
        button("Copy Link", () => this.#copyLink()),
        this.#historyButton,
        this.#endButton,
      ),
      this.#history.element,
    );
    this.#draw();
  }

  /**
   * Replies and events race, so only a later revision is taken.
   * @param {Game} game
   */
  show(game) {
    const before = this.#game;
    if (this.#signal.aborted || game.revision <= before.revision) return;
    this.#game = game;
    this.#draw();
    if (game.moves.length !== before.moves.length || game.game_over !== before.game_over)
      announce(describeChange(before, game));
  }

  /** @param {string} text */
  notify(text) {
    this.#notice.textContent = text;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => this.#notice.replaceChildren(), NOTICE_MS);
  }

  #draw() {
    const game = this.#game;
    setTitle(game.message);
    this.#heading.show(game);
    this.#board.show(game, !game.computers.includes(game.current_player));
    this.#history.show(game);
    this.#hint.textContent = sharingHint(game);
    this.#endButton.textContent = game.game_over ? "Play Again" : "Cancel Game";
    this.#endButton.className = game.game_over ? "button green" : "button";
  }

  /** @param {() => Promise<void>} action */
  async #attempt(action) {
    this.#notice.replaceChildren();
    await action().catch((error) => this.notify(messageOf(error)));
  }

  /**
   * A move is safe to send again until it arrives, because it carries its number.
   * @param {number} position
   */
  async #play(position) {
    const game = this.#game;
    if (this.#movedIn?.moves.length === game.moves.length) return;
    this.#movedIn = game;
    this.#board.showSent(position);
    const send = () => playMove(game, position);
    await this.#attempt(async () => this.show(await persist(send, this.#signal)));
    if (this.#movedIn !== game) return;
    this.#movedIn = undefined;
    this.#board.showSent(undefined);
  }

  async #cancel() {
    if (await ask(CANCEL_WORDS, this.element))
      this.#attempt(async () => this.show(await cancelGame(this.#game)));
  }

  async #playAgain() {
    if (this.#busy) return;
    this.#busy = true;
    const { user_name1: first, user_name2: second, board_type: board } = this.#game;
    await this.#attempt(async () => navigate(gamePath(await createGame(second, first, board))));
    this.#busy = false;
  }

  /** There is no clipboard on a plain HTTP page of another machine, so there the link is shown. */
  async #copyLink() {
    try {
      await navigator.clipboard.writeText(location.href);
      this.notify("Link copied. Whoever has it can play.");
    } catch {
      this.notify(`Share this page's address: ${location.href}`);
    }
  }

  #toggleHistory() {
    const { element } = this.#history;
    element.hidden = !element.hidden;
    this.#historyButton.setAttribute("aria-expanded", String(!element.hidden));
    this.element.classList.toggle("with-history", !element.hidden);
    element.scrollIntoView({ block: "nearest" });
  }
}

/** @type {import("../router.js").View} */
export async function gameView({ subject: key, signal }) {
  const game = await persist(() => getGame(key), signal).catch(tolerate(400, 404));
  if (!game) throw new Error("This link leads to no game. Check that all of it was copied.");
  signal.throwIfAborted();
  const screen = new GameScreen(game, signal);
  if (!game.game_over)
    followGame(
      key,
      { show: (next) => screen.show(next), fail: (error) => screen.notify(messageOf(error)) },
      signal,
    );
  return [screen.element];
}
