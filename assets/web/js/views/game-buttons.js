// The row of buttons under the board, and the passing notice above it.
import { squareName } from "../describe.js";
import { button, html } from "../dom.js";
import { t } from "../words.js";

/** @import { Game } from "../api.js" */
/** @import { Seat } from "../seat.js" */

const NOTICE_MS = 5000;

/**
 * @param {Game} game
 * @param {Seat} seat
 */
function endLabel(game, { own, mayCancel }) {
  if (!game.game_over) return mayCancel ? t("Cancel Game") : t("Resign");
  if (!own) return t("Play Again");
  return game.rematch ? t("Join Rematch") : t("Rematch");
}

/**
 * @param {{copyLink: () => void, toggleHistory: () => boolean, takeBack: () => void, end: () => void}} actions
 */
export function createButtons({ copyLink, toggleHistory, takeBack, end }) {
  const notice = html("p", { class: "notice", role: "alert" });
  const copy = button(t("Copy Link"), copyLink);
  const history = button(t("History"), () => (history.ariaExpanded = String(toggleHistory())), {
    "aria-expanded": "false",
    "aria-controls": "history",
  });
  const undo = button("", takeBack);
  // One button cancels, resigns and plays again, so that the focus stays when the game ends.
  const last = button("", end);
  const element = html("div", { class: "actions" }, notice, copy, history, undo, last);
  let noticeTimer = 0;

  /**
   * @param {Game} game
   * @param {Seat} seat
   */
  function show(game, seat) {
    copy.hidden = game.open_seat !== "" && !game.game_over;
    undo.hidden = !seat.takeback;
    if (seat.takeback)
      undo.textContent = t("Take Back {square}", {
        square: squareName(game, game.moves[seat.takeback - 1]),
      });
    last.textContent = endLabel(game, seat);
    last.className = game.game_over ? "button green" : "button";
    last.hidden = seat.watching || (game.game_over && !(game.user_id1 && game.user_id2));
  }

  /** @param {string} text */
  function notify(text) {
    notice.textContent = text;
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
  }

  return { element, show, notify };
}
