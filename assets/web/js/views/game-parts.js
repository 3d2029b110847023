// What surrounds the board: the heading above it, and the list of moves below.
import {
  SIDES,
  boardTitle,
  lengthOf,
  letterOf,
  nameOf,
  sideInFront,
  squareName,
  statusOf,
  whereToPlay,
} from "../describe.js";
import { html, isolated } from "../dom.js";
import { mark } from "../marks.js";
import { userPath } from "../router.js";
import { t } from "../words.js";

/** @import { Game, Side } from "../api.js" */

/**
 * Only open users are links: a protected one may be a guest, who is not found by name.
 * @param {Game} game
 * @param {Side} side
 * @param {boolean} own
 */
function player(game, side, own) {
  const name = nameOf(game, side) || t("Open seat");
  const plain = [...game.computers, ...game.protected, game.open_seat].includes(side);
  return html(
    "li",
    { "data-side": side },
    html("b", {}, letterOf(side), own && html("small", {}, " ", t("you"))),
    plain ? isolated(name) : html("a", { href: userPath(name) }, isolated(name)),
  );
}

/** @param {Element} timer */
export function createHeading(timer) {
  const players = html("ul", { class: "players", "aria-label": t("Players") });
  let seated = "";
  const [badge, title, detail] = [html("span"), html("h1"), html("p")];
  const element = html(
    "header",
    { class: "heading" },
    badge,
    html("div", {}, title, detail),
    timer,
    players,
  );

  /**
   * @param {Game} game
   * @param {Side | undefined} own
   */
  function show(game, own) {
    const seating = [game.user_name1, game.user_name2, own].join("\n");
    if (seating !== seated)
      players.replaceChildren(...SIDES.map((side) => player(game, side, side === own)));
    seated = seating;
    title.dataset.side = sideInFront(game);
    // Guests may share a name, and then the status does not say who won.
    const unclear = own && game.winner && game.user_name1 === game.user_name2;
    const result = game.winner === own ? t("You win") : t("You lose");
    title.textContent = unclear ? result : statusOf(game);
    badge.replaceChildren(mark(sideInFront(game), { viewBox: "14 14 72 72" }));
    const progress = game.game_over
      ? lengthOf(game)
      : t("Move {number}", { number: game.moves.length + 1 });
    detail.textContent = `${boardTitle(game)} · ${whereToPlay(game) || progress}`;
  }

  return { element, show };
}

export function createHistory() {
  const list = html("ol", { class: "moves" });
  const none = html("p", { class: "hint" }, t("No moves yet"));
  const element = html(
    "section",
    { id: "history", class: "panel", "aria-label": t("History"), hidden: true },
    html("h2", {}, t("History")),
    none,
    list,
  );

  /** @param {Game} game */
  function show(game) {
    none.hidden = game.moves.length > 0;
    list.replaceChildren(
      ...game.moves.map((position) => {
        const side = game.board[position];
        return html(
          "li",
          { "data-side": side },
          mark(side),
          html("b", {}, squareName(game, position)),
          " ",
          isolated(nameOf(game, side)),
        );
      }),
    );
  }

  return { element, show };
}
