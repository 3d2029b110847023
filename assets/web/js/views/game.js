// One game, kept up to date by its events.
import { announce } from "../announce.js";
import { actIn, cancelGame, createGame, getGame, messageOf, playMove, tolerate } from "../api.js";
import { createBoard } from "../board.js";
import { persist } from "../connection.js";
import { describeChange, statusOf } from "../describe.js";
import { html } from "../dom.js";
import { followGame, isSettled } from "../events.js";
import { ask } from "../forms.js";
import { gamePath, navigate, setTitle } from "../router.js";
import { seatIn } from "../seat.js";
import { currentCaller } from "../session.js";
import { createTimer } from "../timer.js";
import { t } from "../words.js";
import { createButtons } from "./game-buttons.js";
import { createHeading, createHistory } from "./game-parts.js";
import { createPrompt } from "./game-prompt.js";
import { copy, joinForm, linkForm, linkTo } from "./invite.js";

/** @import { Act, Caller, Game } from "../api.js" */

const cancelWords = () => ({
  question: t("Cancel this game?"),
  detail: t("It ends for both players and scores nothing."),
  yes: t("Cancel Game"),
  no: t("Keep Playing"),
});

const resignWords = () => ({
  question: t("Resign this game?"),
  detail: t("Your opponent wins."),
  yes: t("Resign"),
  no: t("Keep Playing"),
});

/** @type {(game: Game) => string} */
const turnOf = (game) => `${game.moves.length} ${game.takebacks}`;

const GET_READY_MS = 3000;

class GameScreen {
  #game;
  #caller;
  #signal;
  #board;
  #heading;
  #timer;
  #prompt;
  #history = createHistory();
  #invitation = html("div", { class: "invitation" });
  #busy = false;
  #sayingReady = false;
  /** The player has been waiting for a friend, and so needs a moment before the clock starts. */
  #inviting = false;
  /** The turn in which a move is on its way. */
  #movedIn = "";
  #buttons = createButtons({
    copyLink: () => this.#copyLink(),
    toggleHistory: () => this.#toggleHistory(),
    takeBack: () =>
      this.#act("takeback", { move_number: this.#seat.takeback, takebacks: this.#game.takebacks }),
    end: () => (this.#game.game_over ? this.#playAgain() : this.#giveUp()),
  });

  /**
   * @param {Game} game
   * @param {Caller | undefined} caller
   * @param {AbortSignal} signal
   */
  constructor(game, caller, signal) {
    this.#game = game;
    this.#caller = caller;
    this.#signal = signal;
    this.#board = createBoard(game, (position) => this.#play(position));
    this.#timer = createTimer(signal);
    this.#heading = createHeading(this.#timer.element);
    this.#prompt = createPrompt((act, details) => this.#act(act, details), signal);
    if (game.open_seat)
      this.#invitation.append(
        this.#seat.own
          ? linkForm(game)
          : joinForm(game, game.open_seat, caller, (joiner) => this.#join(joiner)),
      );
    this.element = html(
      "div",
      { class: "game" },
      this.#heading.element,
      this.#invitation,
      this.#board.element,
      this.#prompt.element,
      this.#buttons.element,
      this.#history.element,
    );
    this.#draw();
  }

  get #seat() {
    return seatIn(this.#game, this.#caller);
  }

  /**
   * An event counts even at the same revision: after a break it has the true clock.
   * @param {Game} game
   */
  show(game) {
    const before = this.#game;
    if (this.#signal.aborted || game.revision < before.revision) return;
    this.#game = game;
    if (
      turnOf(game) !== turnOf(before) ||
      game.game_over !== before.game_over ||
      game.open_seat !== before.open_seat
    )
      announce(describeChange(before, game));
    else if (before.takeback && !game.takeback) this.notify(t("The take-back was declined"));
    this.#draw();
  }

  /**
   * Replies and events race, so only a later revision is taken.
   * @param {Game} game
   */
  #showReply(game) {
    if (game.revision > this.#game.revision) this.show(game);
  }

  /** @param {string} text */
  notify(text) {
    this.#buttons.notify(text);
  }

  #draw() {
    const [game, seat] = [this.#game, this.#seat];
    setTitle(statusOf(game));
    this.#invitation.hidden = !game.open_seat || game.game_over;
    this.#heading.show(game, seat.own);
    this.#timer.show(game);
    this.#board.show(game, seat.mayMove);
    this.#prompt.show(game, seat);
    this.#history.show(game);
    this.#buttons.show(game, seat);
    if (game.open_seat && seat.own) this.#inviting = true;
    if (seat.awaitedAsReady && !document.hidden) this.#sayReady();
  }

  /** @param {() => Promise<void>} action */
  async #attempt(action) {
    this.notify("");
    await action().catch((error) => this.notify(messageOf(error)));
  }

  /**
   * @param {Act} act
   * @param {object} [details]
   */
  #send(act, details) {
    const body = { player: this.#seat.own, ...details };
    return persist(() => actIn(this.#game, act, body), this.#signal);
  }

  /**
   * @param {Act} act
   * @param {object} [details]
   */
  #act(act, details) {
    return this.#attempt(async () => this.#showReply(await this.#send(act, details)));
  }

  /** @param {Caller} caller */
  async #join(caller) {
    this.#caller = caller;
    await this.#act("accept");
  }

  async #sayReady() {
    if (this.#sayingReady) return;
    this.#sayingReady = true;
    if (this.#inviting) {
      this.notify(t("Your friend is here. Get ready…"));
      await new Promise((resolve) => setTimeout(resolve, GET_READY_MS));
      this.#inviting = false;
    }
    if (!document.hidden && !this.#signal.aborted) await this.#act("ready");
    this.#sayingReady = false;
  }

  /**
   * A move is safe to send again until it arrives, because it names its turn.
   * @param {number} position
   */
  async #play(position) {
    const game = this.#game;
    if (this.#movedIn === turnOf(game)) return;
    this.#movedIn = turnOf(game);
    this.#board.showSent(position);
    const send = () => playMove(game, position);
    await this.#attempt(async () => this.#showReply(await persist(send, this.#signal)));
    if (this.#movedIn !== turnOf(game)) return;
    this.#movedIn = "";
    this.#board.showSent(undefined);
  }

  async #giveUp() {
    const { mayCancel } = this.#seat;
    if (!(await ask(mayCancel ? cancelWords() : resignWords(), this.element))) return;
    if (mayCancel) this.#attempt(async () => this.#showReply(await cancelGame(this.#game)));
    else this.#act("resign");
  }

  async #playAgain() {
    if (this.#busy) return;
    this.#busy = true;
    const { user_name1: first, user_name2: second, board_type: board } = this.#game;
    const next = this.#seat.own ? this.#send("rematch") : createGame(second, first, board);
    await this.#attempt(async () => navigate(gamePath(await next)));
    this.#busy = false;
  }

  async #copyLink() {
    const link = linkTo(this.#game);
    const copied = this.#game.protected.length
      ? t("Link copied. Whoever has it can watch.")
      : t("Link copied. Whoever has it can play.");
    this.notify((await copy(link)) ? copied : t("Share this page's address: {link}", { link }));
  }

  #toggleHistory() {
    const { element } = this.#history;
    element.hidden = !element.hidden;
    this.element.classList.toggle("with-history", !element.hidden);
    element.scrollIntoView({ block: "nearest" });
    return !element.hidden;
  }
}

/** @type {import("../router.js").View} */
export async function gameView({ subject: key, signal }) {
  const load = () => Promise.all([getGame(key).catch(tolerate(400, 404)), currentCaller()]);
  const [game, caller] = await persist(load, signal);
  if (!game) throw new Error(t("This link leads to no game. Check that all of it was copied."));
  signal.throwIfAborted();
  const screen = new GameScreen(game, caller, signal);
  if (!isSettled(game))
    followGame(
      key,
      { show: (next) => screen.show(next), fail: (error) => screen.notify(messageOf(error)) },
      signal,
    );
  return [screen.element];
}
