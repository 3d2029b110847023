// What the visitor may do in a game. The server has the last word; this decides what to offer.
import { SIDES } from "./describe.js";

/** @import { Caller, Game, Side } from "./api.js" */

/**
 * The number of a side's latest move, or less than 1 before its first.
 * @param {Game} game
 * @param {Side} side
 */
function latestMove({ moves }, side) {
  return moves.length - Number(SIDES[(moves.length + 1) % 2] !== side);
}

/** @typedef {ReturnType<typeof seatIn>} Seat */

/**
 * @param {Game} game
 * @param {Caller | undefined} caller
 */
export function seatIn(game, caller) {
  const held = SIDES[[game.user_id1, game.user_id2].indexOf(caller?.user_id ?? -1)];
  const barred = [...game.computers, ...game.protected, game.open_seat];
  const sides = SIDES.filter((side) => side === held || !barred.includes(side));
  const guarded = game.protected.length > 0;
  /** @type {Side | undefined} Between open users nobody has a side of their own. */
  const own = guarded ? (held ?? sides[0]) : undefined;
  const running = !game.game_over && !game.open_seat;
  const againstPerson = running && own !== undefined && game.computers.length === 0;
  const mayAsk = againstPerson && game.mode === "peaceful" && !game.takeback;
  const awaited = game.waiting_for.length > 0 ? game.waiting_for : [game.current_player];
  return {
    own,
    watching: sides.length === 0,
    mayMove: running && game.waiting_for.length === 0 && sides.includes(game.current_player),
    mayCancel: !guarded || game.moves.length < 2,
    awaitedAsReady: running && own !== undefined && game.waiting_for.includes(own),
    /** The move that may be asked back, or 0. */
    takeback: mayAsk ? Math.max(latestMove(game, own), 0) : 0,
    /** When the game may be claimed, in milliseconds since 1970, or 0. */
    claimableAt: againstPerson && !awaited.includes(own) ? 1000 * game.claimable_at : 0,
  };
}
