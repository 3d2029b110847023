// Keeps a tapped move until the server has played it, or its turn has passed.
import { hasKey, playMove } from "./api.js";
import { persist } from "./connection.js";
import { turnOf } from "./describe.js";

/** @import { Game } from "./api.js" */

/**
 * A move is safe to send any number of times, because it names its turn.
 * @param {{played: (game: Game) => void, refused: (error: unknown) => void}} handlers
 * @param {AbortSignal} signal
 */
export function createPendingMove({ played, refused }, signal) {
  /** @type {{game: Game, position: number} | undefined} */
  let move;
  let sending = new AbortController();
  signal.addEventListener("abort", () => sending.abort());

  /** Sends it now, in place of any earlier try, which may be waiting for its next turn. */
  async function send() {
    sending.abort();
    if (!move) return;
    sending = new AbortController();
    const [{ game, position }, attempt] = [move, sending.signal];
    try {
      played(await persist(() => playMove(game, position), attempt));
    } catch (error) {
      if (attempt.aborted || hasKey(error, "not-ready")) return;
      move = undefined;
      refused(error);
    }
  }

  /**
   * @param {Game} game
   * @param {number} position
   */
  function play(game, position) {
    if (move) return;
    move = { game, position };
    send();
  }

  /** @param {Game} game as it is now */
  function dropIfPast(game) {
    if (!move || (turnOf(move.game) === turnOf(game) && !game.game_over)) return;
    move = undefined;
    sending.abort();
  }

  return { play, send, dropIfPast, position: () => move?.position };
}
