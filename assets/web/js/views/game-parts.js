// What surrounds the board: the heading above it, and the list of moves below.
import {
  SIDES,
  boardTitle,
  counted,
  letterOf,
  nameOf,
  sideInFront,
  squareName,
  whereToPlay,
} from "../describe.js";
import { html, isolated } from "../dom.js";
import { mark } from "../marks.js";
import { userPath } from "../router.js";

/** @import { Game, Side } from "../api.js" */

/**
 * @param {Game} game
 * @param {Side} side
 */
function player(game, side) {
  const name = nameOf(game, side);
  return html(
    "li",
    { "data-side": side },
    html("b", {}, letterOf(side)),
    game.computers.includes(side)
      ? isolated(name)
      : html("a", { href: userPath(name) }, isolated(name)),
  );
}

/**
 * What two people do next, until both have moved.
 * @param {Game} game
 */
export function sharingHint(game) {
  const starting = !game.game_over && game.computers.length === 0 && game.moves.length < 2;
  return starting ? "Share this page's link, or take turns on this screen" : "";
}

/** @param {Game} first */
export function createHeading(first) {
  const [badge, title, detail] = [html("span"), html("h1"), html("p")];
  const element = html(
    "header",
    { class: "heading" },
    badge,
    html("div", {}, title, detail),
    html(
      "ul",
      { class: "players", "aria-label": "Players" },
      ...SIDES.map((side) => player(first, side)),
    ),
  );

  /** @param {Game} game */
  function show(game) {
    title.dataset.side = sideInFront(game);
    title.textContent = game.message;
    badge.replaceChildren(mark(sideInFront(game), { viewBox: "14 14 72 72" }));
    const progress = game.game_over
      ? counted(game.moves.length, "move")
      : `Move ${game.moves.length + 1}`;
    detail.textContent = `${boardTitle(game)} · ${whereToPlay(game) || progress}`;
  }

  return { element, show };
}

export function createHistory() {
  const list = html("ol", { class: "moves" });
  const none = html("p", { class: "hint" }, "No moves yet");
  const element = html(
    "section",
    { id: "history", class: "panel", "aria-label": "History", hidden: true },
    html("h2", {}, "History"),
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
