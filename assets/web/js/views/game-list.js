// A page of someone's active or finished games.
import {
  SIDES,
  isYetToJoin,
  lengthOf,
  nameOf,
  rematchWaits,
  seriesOf,
  sideInFront,
  statusOf,
} from "../describe.js";
import { html, isolated } from "../dom.js";
import { followingMaterial } from "../material.js";
import { listTabs, pageOf } from "../paging.js";
import { picture } from "../picture.js";
import { gamePath } from "../router.js";
import { sideHeld } from "../seat.js";
import { boardTitle } from "../variants.js";
import { dateOf, numeral, phrase, t } from "../words.js";

/** @import { Caller, Game, List, Range, State } from "../api.js" */

/** @param {Game} game */
function playersOf(game) {
  const [x, o] = SIDES.map((side) => isolated(nameOf(game, side)));
  return game.open_seat
    ? phrase("{name} against an open seat", { name: game.open_seat === "PLAYER_X" ? o : x })
    : phrase("{x} against {o}", { x, o });
}

/** @param {Game} game */
function detailsOf(game) {
  const progress = game.expires_at
    ? t("Expires on {date}", { date: dateOf(game.expires_at) })
    : lengthOf(game);
  const { wins1, wins2 } = game.series;
  const series = seriesOf(game) && `${seriesOf(game)} (${numeral(wins1)}–${numeral(wins2)})`;
  return [boardTitle(game), series, progress, game.game_over && dateOf(game.updated_at)].filter(
    Boolean,
  );
}

/**
 * @param {Game} game
 * @param {Caller | undefined} caller
 */
function entry(game, caller) {
  const own = sideHeld(game, caller);
  const status = () => (isYetToJoin(game, own) ? rematchWaits(game) : statusOf(game, own));
  return html(
    "li",
    {},
    html(
      "a",
      { href: gamePath(game) },
      picture(game),
      html(
        "span",
        {},
        followingMaterial(html("b"), () => playersOf(game)),
        html("small", {}, detailsOf(game).join(" · ")),
      ),
      followingMaterial(html("span", { class: "turn", "data-side": sideInFront(game) }), () => [
        status(),
      ]),
    ),
  );
}

/** @type {(games: Game[], caller: Caller | undefined) => HTMLElement} */
export const gameLinks = (games, caller) =>
  html("ul", { class: "games" }, ...games.map((game) => entry(game, caller)));

/**
 * @param {URLSearchParams} query
 * @returns {State}
 */
export const stateOf = (query) => (query.get("state") === "finished" ? "finished" : "active");

/**
 * The links that choose between the two lists.
 * @param {State} current
 */
export const stateTabs = (current) =>
  listTabs(
    "state",
    [
      ["active", t("Under way")],
      ["finished", t("Finished")],
    ],
    current,
  );

/**
 * @param {State} state
 * @param {Range} range
 * @param {Caller} [caller]
 */
export function createGameList(state, range, caller) {
  const element = html("div", { class: "list" });
  let shown = "";

  /** @param {List<Game>} list */
  function show(list) {
    const content = JSON.stringify(list);
    if (content === shown) return;
    shown = content;
    const focused = element.querySelector("a:focus")?.getAttribute("href");
    element.replaceChildren(
      ...pageOf(
        range,
        list,
        gameLinks(list.items, caller),
        html("p", {}, state === "active" ? t("No active games") : t("No finished games")),
        html("a", { class: "button strong", href: "/" }, t("Start a game")),
      ),
    );
    for (const link of element.querySelectorAll("a"))
      if (link.getAttribute("href") === focused) link.focus();
  }

  return { element, show };
}
