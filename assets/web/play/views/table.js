// The game on the board: for two people at this screen, or against the ladder.
import { messageOf } from "../../js/api.js";
import { wantsRowOneAtBottom } from "../../js/orientation.js";
import { refresh, setTitle } from "../../js/router.js";
import { createStepper } from "../../js/theme.js";
import { GameView } from "../../js/views/game-view.js";
import { t, translate } from "../../js/words.js";
import { askEngine, startEngine } from "../engine.js";
import { act, currentGame } from "../games.js";
import { onChangeElsewhere } from "../storage.js";
import { createCard, createOffers } from "./parts.js";
import { cardOf, hintText, sixButtons, statusOfTable } from "./table-words.js";

/** @import { Advice } from "../../js/advice.js" */

/** A move that lands at once is easily missed. */
const REPLY_PAUSE_MS = 450;
/** A timer that rings later than this has been asleep, and so has the player's screen. */
const OVERSLEPT_MS = 2000;

const isLooking = () => !document.hidden && !document.querySelector("dialog[open]");

class TableScreen {
  #kept = currentGame();
  #signal;
  #query;
  #view;
  #card;
  #row;
  #alarm = 0;
  /** The table for which the engine has been asked for a move. */
  #asked = "";
  /** Why the engine gave no move. */
  #failure = "";
  /** @type {{text: string, advice?: Advice} | undefined} */
  #hint;

  /** @param {import("../../js/router.js").Visit} visit */
  constructor({ signal, query }) {
    this.#query = query;
    this.#signal = signal;
    const play = (/** @type {number} */ cell) => this.#act("move", cell);
    this.#view = new GameView(
      this.#kept.table.game,
      { play, draw: () => this.#draw(), link: (name) => name },
      signal,
    );
    this.#card = createCard(this.#view.notice.show);
    this.#row = createOffers(this.#view.notice.show);
    this.#row.element.classList.add("six");
    this.#row.element.append(createStepper().element);
    const below = [this.#card.element, this.#row.element, this.#view.history.button];
    this.element = this.#view.assemble("local", { below });
    onChangeElsewhere(() => this.#update(), signal);
    document.addEventListener("visibilitychange", () => this.#comeBack(), { signal });
    document.addEventListener("close", () => this.#comeBack(), { signal, capture: true });
    signal.addEventListener("abort", () => clearTimeout(this.#alarm));
    this.#comeBack();
  }

  /** The clock waits for a player who is not looking, and gives them the whole turn again. */
  #comeBack() {
    if (isLooking() && currentGame().table.deadline) act("come-back");
    this.#update();
  }

  /** Another tab may have changed the game a moment ago. */
  get #isCurrent() {
    return currentGame().table.saved === this.#kept.table.saved;
  }

  /** @type {(action: string, cell?: number) => void} */
  #act(action, cell) {
    if (this.#signal.aborted) return;
    const refusal = this.#isCurrent ? act(action, cell) : "";
    this.#view.notice.show(translate(refusal));
    this.#update();
  }

  #update() {
    const [before, kept] = [this.#kept.table, currentGame()];
    if (kept.table.game.board_type !== before.game.board_type) return refresh();
    if (kept.table.game.revision !== before.game.revision) this.#hint = undefined;
    this.#kept = kept;
    this.#view.follow(kept.table.game, kept.table.own);
    this.#setAlarm();
    if (kept.table.opponent) startEngine();
    if (kept.table.question && this.#asked !== kept.table.saved) this.#askForReply();
    this.#draw();
  }

  #setAlarm() {
    const { deadline } = this.#kept.table;
    clearTimeout(this.#alarm);
    if (deadline === undefined || !isLooking()) return;
    this.#alarm = setTimeout(() => {
      if (!isLooking()) return;
      const late = Date.now() - deadline;
      if (late < 0) this.#setAlarm();
      else this.#act(late > OVERSLEPT_MS ? "come-back" : "time-out");
    }, deadline - Date.now());
  }

  async #askForReply() {
    const { saved, question = [] } = this.#kept.table;
    const pause = new Promise((resolve) => setTimeout(resolve, REPLY_PAUSE_MS));
    [this.#asked, this.#failure] = [saved, ""];
    try {
      const [{ move }] = await askEngine([["engine_move", saved, ...question, 0]], this.#signal);
      await pause;
      if (this.#kept.table.saved === saved) this.#act("reply", move);
      if (this.#asked === saved) this.#asked = "";
    } catch (error) {
      this.#failure = messageOf(error);
      this.#draw();
    }
  }

  async #askForHint() {
    const { saved, game } = this.#kept.table;
    this.#hint = { text: t("Looking for a good move…") };
    this.#draw();
    try {
      const [advice] = await askEngine(
        [["engine_hint", saved, wantsRowOneAtBottom()]],
        this.#signal,
      );
      if (this.#kept.table.game.revision !== game.revision) return;
      this.#hint = { text: hintText(game, advice), advice };
      this.#act("hint");
    } catch (error) {
      this.#hint = { text: messageOf(error) };
      this.#draw();
    }
  }

  #draw() {
    if (this.#signal.aborted) return;
    const { table } = this.#kept;
    const { game, own } = table;
    const status = statusOfTable(table);
    const mayMove = game.actions[game.current_player].includes("move");
    const handlers = {
      act: (/** @type {string} */ action) => this.#act(action),
      hint: () => this.#askForHint(),
      changed: () => this.#update(),
      retry: () => {
        this.#askForReply();
        this.#draw();
      },
    };
    setTitle(status);
    this.#view.show({ game, own, status, mayMove, advice: this.#hint?.advice });
    const { words, offers } = cardOf(
      this.#kept,
      { hint: this.#hint?.text, failure: table.question && this.#failure, query: this.#query },
      handlers,
    );
    this.#card.show(words, ...offers);
    this.#row.show(...sixButtons(table, handlers.act));
  }
}

/** @type {import("../../js/router.js").View} */
export const tableView = (visit) => [new TableScreen(visit).element];
