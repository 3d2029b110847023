// Which sides of a game the visitor acts for. What a side may do is in the game's `actions`.
import { SIDES } from "./describe.js";
import { hasFlag, raiseFlag } from "./memory.js";

/** @import { Action, Caller, Game, Side } from "./api.js" */
/** @typedef {ReturnType<typeof seatIn>} Seat */

/** @type {(game: Game, side: Side) => number} */
const userIdOf = (game, side) => (side === "PLAYER_X" ? game.user_id1 : game.user_id2);

/** @type {(game: Game, side: Side, caller: Caller | undefined) => string} */
const choiceKey = (game, side, caller) => `${caller?.user_id ?? 0} plays ${userIdOf(game, side)}`;

/**
 * The visitor has said that they act for a user who has no password. It holds for a rematch too.
 * @type {(game: Game, side: Side, caller: Caller | undefined) => void}
 */
export const chooseSide = (game, side, caller) => raiseFlag(choiceKey(game, side, caller));

/**
 * Whether a side is a registered user's, with or without a password.
 * @type {(game: Game, side: Side) => boolean}
 */
export const isRegistered = (game, side) =>
  ![...game.computers, ...game.guests, ...game.deleted, game.open_seat].includes(side);

/** @type {(game: Game, caller: Caller | undefined) => Side | undefined} */
export const sideHeld = (game, caller) =>
  SIDES.find((side) => userIdOf(game, side) === caller?.user_id);

/**
 * Anyone may act for a user who has no password. Opposite a protected player that takes a choice,
 * since the visitor may be that player, signed out.
 * @param {Game} game
 * @param {Caller | undefined} caller
 */
export function seatIn(game, caller) {
  const held = sideHeld(game, caller);
  const free = SIDES.filter((side) => isRegistered(game, side) && !game.protected.includes(side));
  const taken = free.filter(
    (side) => game.protected.length === 0 || hasFlag(choiceKey(game, side, caller)),
  );
  const sides = held ? [held, ...taken] : taken;
  return {
    sides,
    /** Two users who take turns on one screen have no side that is the visitor's own. */
    own: sides.length === 1 ? sides[0] : held,
    /** A side that the visitor could choose to act for. */
    offered: free.find((side) => !taken.includes(side)),
    /**
     * The visitor's side that may do this now, if any.
     * @param {Action} action
     * @param {Side} [first] is tried before the other
     */
    sideFor: (action, first = sides[0]) =>
      [first, ...sides].find((side) => sides.includes(side) && game.actions[side].includes(action)),
  };
}
