// What the other player has done, apart from moving.
import { nameOf, sideOfMove } from "./describe.js";
import { t } from "./words.js";

/** @import { Game, Side } from "./api.js" */

/**
 * What became of a request for a take-back, if one has just ended.
 * @param {Game} before
 * @param {Game} game
 */
export function takebackOutcome(before, game) {
  if (game.takebacks > before.takebacks) return t("The move was taken back");
  if (!before.takeback || game.takeback) return "";
  return game.moves.length > before.moves.length || game.game_over
    ? t("The game went on, so no move was taken back")
    : t("The take-back was declined");
}

/**
 * The same for the visitor's offer of a draw, unless their own move withdrew it.
 * @param {Game} before
 * @param {Game} game
 * @param {Side | undefined} own
 */
export function drawOutcome(before, game, own) {
  const ended = before.draw_offer === own && !game.draw_offer && !game.game_over;
  const withdrawn =
    game.moves.length > before.moves.length && sideOfMove(game, before.moves.length) === own;
  return ended && !withdrawn ? t("The draw was declined") : "";
}

/**
 * @param {Game} game
 * @param {Side | undefined} own
 */
export function seriesOutcome(game, own) {
  const { winner } = game.series;
  if (!winner) return "";
  return winner === own
    ? t("You win the series!")
    : t("{name} wins the series!", { name: nameOf(game, winner) });
}

/**
 * Whether the game waits for the visitor: to move, to come, or to answer.
 * @param {Game} game
 * @param {Side | undefined} own
 */
export function callsFor(game, own) {
  if (!own) return false;
  const asked = game.actions[own].some((each) =>
    ["move", "ready", "takeback-answer"].includes(each),
  );
  return asked || game.rematch_for === own || (game.draw_offer !== "" && game.draw_offer !== own);
}
