// A game on the server: what passes between it and the view, and the buttons that only it has.
import { actIn, hasStatus, messageOf } from "../api.js";
import { persist } from "../connection.js";
import { statusOf, storedName } from "../describe.js";
import { html } from "../dom.js";
import { callsFor, drawOutcome, takebackOutcome } from "../news.js";
import { createPendingMove } from "../pending-move.js";
import { accountPath, gamePath, navigate, refresh, setTitle, userPath } from "../router.js";
import { chooseSide, isRegistered, seatIn } from "../seat.js";
import { soundCall } from "../sound.js";
import { t } from "../words.js";
import { createButtons } from "./game-buttons.js";
import { createPrompt } from "./game-prompt.js";
import { GameView } from "./game-view.js";
import { joinForm, linkForm, shareLink } from "./invite.js";
import { createReactions } from "./reactions.js";

/** @import { Action, Caller, Game, Server, Side } from "../api.js" */
/** @typedef {(action: Action, player: Side, details?: object) => Promise<void>} Actor */

/**
 * A guest is not found by name, but their own leads to where it can be changed.
 * @type {import("./game-view.js").NameLink}
 */
function linkedName(name, game, side, own) {
  if (isRegistered(game, side)) return html("a", { href: userPath(storedName(game, side)) }, name);
  if (!own) return name;
  return html("a", { href: accountPath(), class: "rename", title: t("Change your name") }, name);
}

export class GameScreen {
  #game;
  #caller;
  #signal;
  #view;
  #prompt;
  #buttons;
  #reactions;
  #move;
  /** @type {Side[] | undefined} as the latest event had it */
  #present;
  #invitation = html("div", { class: "invitation" });

  /**
   * @param {Game} game
   * @param {Caller | undefined} caller
   * @param {Server} server
   * @param {AbortSignal} signal
   */
  constructor(game, caller, server, signal) {
    this.#game = game;
    this.#caller = caller;
    this.#signal = signal;
    const [act, play, draw] = [this.#act.bind(this), this.#play.bind(this), this.#draw.bind(this)];
    const view = new GameView(game, { play, draw, link: linkedName }, signal);
    this.#view = view;
    this.#move = createPendingMove(
      { played: (reply) => this.showReply(reply), refused: (error) => this.#report(error) },
      signal,
    );
    this.#prompt = createPrompt({ act, choose: (side) => this.#choose(side) }, signal);
    this.#reactions = createReactions(server.reactions, (reaction) => this.#react(reaction));
    const copyLink = async () => view.notice.show(await shareLink(this.#game));
    this.#buttons = createButtons(
      { act, copyLink, hasReview: server.play },
      view.history.button,
      this.#reactions.button,
    );
    if (game.open_seat)
      this.#invitation.append(
        this.#seat.own ? linkForm(game) : joinForm(game, game.open_seat, caller),
      );
    this.element = view.assemble("online", {
      above: this.#invitation,
      prompt: this.#prompt.element,
      below: [this.#buttons.element, this.#reactions.element],
    });
    if (game.game_over && game.moves.length > 0) view.history.toggle();
    this.#draw();
  }

  get #seat() {
    return seatIn(this.#game, this.#caller);
  }

  /** Whether the visitor plays, and has nothing to do until the other side acts. */
  get isWaiting() {
    const { own } = this.#seat;
    return own !== undefined && !callsFor(this.#game, own);
  }

  /**
   * An event counts even at the same revision: it may have the true clock, or a claim now due.
   * @param {Game} game
   * @param {AbortSignal} looking aborts when the player looks away
   */
  hear(game, looking) {
    this.#present = game.present;
    if (game.revision < this.#game.revision) return this.#draw();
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
    else this.#view.notice.show(messageOf(error));
  }

  /**
   * Replies and events race, so only a later revision is taken.
   * @param {Game} game
   */
  showReply(game) {
    if (game.revision > this.#game.revision) this.#show(game);
  }

  /** @param {Game} game */
  #show(game) {
    if (this.#signal.aborted) return;
    const before = this.#game;
    this.#game = game;
    const { own } = this.#seat;
    this.#view.follow(game, own);
    const called = callsFor(game, own) && !callsFor(before, own);
    if (
      called &&
      (!document.hasFocus() || document.hidden || game.moves.length === before.moves.length)
    )
      soundCall();
    const news =
      takebackOutcome(before, game) ||
      drawOutcome(before, game, own) ||
      this.#reactions.news(before, game, own);
    if (news) this.#view.notice.show(news);
    this.#move.dropIfPast(game);
    this.#draw();
  }

  #status() {
    const [game, { own }] = [this.#game, this.#seat];
    if (own && game.actions[own].includes("move")) return t("Your move");
    if (!game.open_seat || game.game_over) return statusOf(game, own);
    return own ? t("Waiting for a friend") : t("Waiting for you");
  }

  #title() {
    const [game, { own }] = [this.#game, this.#seat];
    if (!own || !callsFor(game, own)) return statusOf(game, own);
    return `● ${game.actions[own].includes("move") ? t("Your move") : t("Waiting for you")}`;
  }

  #draw() {
    const [game, seat, pending] = [this.#game, this.#seat, this.#move.position()];
    const mayMove = seat.sideFor("move") !== undefined;
    setTitle(this.#title());
    this.#invitation.hidden = !game.open_seat || game.game_over;
    this.#view.show({
      game,
      own: seat.own,
      status: this.#status(),
      mayMove,
      pending,
      present: this.#present,
    });
    this.#prompt.show({ game, seat, pending, warning: this.#view.timer.isWarning() });
    this.#buttons.show(game, seat);
    this.#reactions.offer(game.may_react && seat.own !== undefined);
  }

  /** @param {unknown} error */
  #report(error) {
    if (this.#signal.aborted) return;
    if (hasStatus(error, 401)) return refresh();
    this.#view.notice.show(messageOf(error));
    this.#draw();
  }

  /** @type {Actor} */
  async #act(action, player, details) {
    this.#view.notice.show("");
    try {
      const send = () => actIn(this.#game, action, { player, ...details });
      const reply = await persist(send, this.#signal);
      if (action !== "rematch") this.showReply(reply);
      else if (!this.#signal.aborted) navigate(gamePath(reply));
    } catch (error) {
      this.#report(error);
    }
  }

  /**
   * It is sent once, since later it would be out of place.
   * @param {string} reaction
   */
  #react(reaction) {
    actIn(this.#game, "react", { player: this.#seat.own, reaction }).then(
      (reply) => this.showReply(reply),
      (error) => this.#report(error),
    );
  }

  /** @param {Side} side */
  #choose(side) {
    chooseSide(this.#game, side, this.#caller);
    refresh();
  }

  /** @param {number} position */
  #play(position) {
    this.#move.play(this.#game, position);
    this.#draw();
  }
}
