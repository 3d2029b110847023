// A user's active games, and the search for them.
import { activeGames, ownGames, tolerate } from "../api.js";
import { persist } from "../connection.js";
import { SIDES, boardTitle, lengthOf, nameOf, sideInFront, statusOf } from "../describe.js";
import { html, isolated } from "../dom.js";
import { field, form, nameInput } from "../forms.js";
import { picture } from "../marks.js";
import { recentNames } from "../memory.js";
import { pager, rangeOf } from "../paging.js";
import { gamePath, navigate, setTitle, userPath } from "../router.js";
import { currentCaller } from "../session.js";
import { inContext, phrase, t } from "../words.js";

/** @import { Game, List, Range } from "../api.js" */
/** @import { Child } from "../dom.js" */

/** @param {Game} game */
function entry(game) {
  const [x, o] = SIDES.map((side) => isolated(nameOf(game, side)));
  const players = game.open_seat
    ? phrase("{name} against an open seat", { name: game.open_seat === "PLAYER_X" ? o : x })
    : phrase("{x} against {o}", { x, o });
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
        html("b", {}, ...players),
        html("small", {}, `${boardTitle(game)} · ${lengthOf(game)}`),
      ),
      html("span", { class: "turn", "data-side": sideInFront(game) }, statusOf(game)),
    ),
  );
}

/**
 * @param {Range} range
 * @param {List<Game>} list
 */
function gameList(range, list) {
  return [
    list.items.length
      ? html("ul", { class: "games" }, ...list.items.map(entry))
      : html(
          "div",
          { class: "panel empty" },
          html("p", {}, t("No active games")),
          html("a", { class: "button strong", href: "/" }, t("Start a Game")),
        ),
    ...pager(range, list),
  ];
}

/**
 * @param {Child[]} lead what stands under the heading
 * @param {Node[]} own the visitor's games
 */
function searchPage(lead, own = []) {
  setTitle(inContext("heading", "Games"));
  const known = recentNames();
  const name = nameInput();
  async function submit() {
    await activeGames(name.value, { offset: 0, limit: 1 }); // a mistyped name is refused in place
    navigate(userPath(name.value.trim()));
  }
  return [
    html(
      "header",
      { class: "heading" },
      html("div", {}, html("h1", {}, inContext("heading", "Games")), html("p", {}, ...lead)),
    ),
    ...own,
    form(
      { class: "panel" },
      submit,
      html(
        "div",
        { class: "fields" },
        field(t("Name"), name),
        html("button", { class: "button strong" }, t("Show Games")),
      ),
      known.length > 0 &&
        html(
          "div",
          { class: "chips" },
          ...known.map((each) =>
            html("a", { class: "button sunken", href: userPath(each) }, isolated(each)),
          ),
        ),
    ),
  ];
}

/** @type {import("../router.js").View} */
export async function userView({ subject, query, signal }) {
  const name = query.get("name") ?? decodeURIComponent(subject);
  const range = rangeOf(query);
  if (!name) {
    if (!(await persist(currentCaller, signal)))
      return searchPage([t("Go back to a game in progress")]);
    const own = await persist(() => ownGames(range), signal);
    return searchPage([t("Your active games, newest first")], gameList(range, own));
  }
  setTitle(name);
  const list = await persist(() => activeGames(name, range), signal).catch(tolerate(404));
  if (!list)
    return searchPage(
      phrase("There is no user called {name}. Look up another name.", { name: isolated(name) }),
    );
  return [
    html(
      "header",
      { class: "heading" },
      html(
        "div",
        {},
        html("h1", {}, isolated(name)),
        html("p", {}, t("Active games, newest first")),
      ),
    ),
    ...gameList(range, list),
  ];
}
