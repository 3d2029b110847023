// The row of buttons under the board. Each is there exactly while the game lists its action.
import { SIDES, nameOf, opponentOf, seriesGoesOn, sideOfMove } from "../describe.js";
import { button, html } from "../dom.js";
import { ask } from "../forms.js";
import { t } from "../words.js";

/** @import { Game, Side } from "../api.js" */
/** @import { Seat } from "../seat.js" */
/** @import { Actor } from "./game-screen.js" */
/** @typedef {{label: string, press: () => void, look?: string}} Offer */
/** @typedef {(game: Game, seat: Seat, act: Actor, owner: HTMLElement) => Offer | undefined} Offering */

/** @type {Offering} */
function takeBack(game, seat, act) {
  const player = seat.sideFor("takeback", opponentOf(game.current_player));
  if (!player) return undefined;
  const index = game.moves.findLastIndex((_, i) => sideOfMove(game, i) === player);
  return {
    label: t("Withdraw Move"),
    press: () => act("takeback", player, { move_number: index + 1, takebacks: game.takebacks }),
  };
}

/** @type {Offering} */
function draw(game, seat, act) {
  const player = !game.draw_offer && seat.sideFor("draw", seat.own ?? game.current_player);
  return player ? { label: t("Offer a draw"), press: () => act("draw", player) } : undefined;
}

/**
 * The page that needs no server has the engine, and is handed the game in its address.
 * @type {Offering}
 */
function review(game, { own }) {
  if (!game.game_over || game.moves.length === 0) return undefined;
  const [x, o] = SIDES.map((side) => nameOf(game, side));
  const query = new URLSearchParams({
    board: game.board_type,
    ...(game.start && { start: game.start.join("-") }),
    moves: game.moves.join("-"),
    x,
    o,
    own: own ?? "",
    game: game.urlsafe_key,
  });
  return { label: t("Review"), press: () => location.assign(`/play/#/review?${query}`) };
}

/** @type {Offering} */
function cancel(_, seat, act, owner) {
  const player = seat.sideFor("cancel");
  const words = {
    question: t("Cancel this game?"),
    detail: t("It ends for both players and scores nothing."),
    yes: t("Cancel the game"),
    no: t("Play on"),
  };
  return (
    player && {
      label: words.yes,
      press: async () => (await ask(words, owner)) && act("cancel", player),
    }
  );
}

/** @type {Offering} */
function resign(game, seat, act, owner) {
  const player = seat.sideFor("resign", seat.own ?? game.current_player);
  if (!player) return undefined;
  const words = {
    question: t("Resign this game?"),
    detail: t("{loser} resigns, and {winner} wins.", {
      loser: nameOf(game, player),
      winner: nameOf(game, opponentOf(player)),
    }),
    yes: t("Resign"),
    no: t("Play on"),
  };
  return {
    label: words.yes,
    press: async () => (await ask(words, owner)) && act("resign", player),
  };
}

/** @type {Offering} */
function rematch(game, seat, act) {
  const player = seat.sideFor("rematch", game.rematch_for || undefined);
  return (
    player && {
      label: seriesGoesOn(game) || game.rematch_over ? t("Next game") : t("Play again"),
      press: () => act("rematch", player),
      look: game.rematch_over ? "" : "green",
    }
  );
}

/** A button that makes whichever offer it is shown, and so keeps the focus from one to the next. */
function createSlot() {
  /** @type {Offer | undefined} */
  let current;
  const element = button("", () => current?.press());
  /** @param {Offer | undefined} offer */
  function show(offer) {
    current = offer;
    element.hidden = !offer;
    element.textContent = offer?.label ?? "";
    element.className = `button ${offer?.look ?? ""}`;
  }
  return { element, show };
}

/**
 * @param {{act: Actor, copyLink: () => void, hasReview: boolean}} handlers
 * @param {HTMLElement[]} others the buttons that open panels
 */
export function createButtons({ act, copyLink, hasReview }, ...others) {
  const copy = button(t("Copy link"), copyLink);
  const [undo, middle, beforeLast, last] = [createSlot(), createSlot(), createSlot(), createSlot()];
  const slots = [undo, middle, beforeLast, last].map((slot) => slot.element);
  const element = html("div", { class: "actions" }, copy, ...others, ...slots);

  /**
   * @param {Game} game
   * @param {Seat} seat
   */
  function show(game, seat) {
    /** @type {(offering: Offering) => Offer | undefined} */
    const offer = (offering) => offering(game, seat, act, element.parentElement ?? element);
    const endings = [cancel, resign, rematch].flatMap((each) => offer(each) ?? []);
    copy.hidden = game.open_seat !== "" && !game.game_over;
    undo.show(offer(takeBack));
    middle.show(offer(draw) ?? (hasReview ? offer(review) : undefined));
    beforeLast.show(endings.at(-2));
    last.show(endings.at(-1));
  }

  return { element, show };
}
