// A user's active games, and the search for them.
import { activeGames, ownGames, tolerate } from "../api.js";
import { persist } from "../connection.js";
import { boardTitle, counted, sideInFront } from "../describe.js";
import { html, isolated } from "../dom.js";
import { field, form, nameInput } from "../forms.js";
import { picture } from "../marks.js";
import { recentNames } from "../memory.js";
import { pager, rangeOf } from "../paging.js";
import { gamePath, navigate, setTitle, userPath } from "../router.js";
import { currentCaller } from "../session.js";

/** @import { Game, List, Range } from "../api.js" */
/** @import { Child } from "../dom.js" */

/** @param {Game} game */
function entry(game) {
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
        html(
          "b",
          {},
          isolated(game.user_name1 || "An open seat"),
          " against ",
          isolated(game.user_name2 || "an open seat"),
        ),
        html("small", {}, `${boardTitle(game)} · ${counted(game.moves.length, "move")}`),
      ),
      html("span", { class: "turn", "data-side": sideInFront(game) }, game.message),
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
          html("p", {}, "No active games"),
          html("a", { class: "button strong", href: "/" }, "Start a Game"),
        ),
    ...pager(range, list),
  ];
}

/**
 * @param {Child[]} lead what stands under the heading
 * @param {Node[]} own the visitor's games
 */
function searchPage(lead, own = []) {
  setTitle("Games");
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
      html("div", {}, html("h1", {}, "Games"), html("p", {}, ...lead)),
    ),
    ...own,
    form(
      { class: "panel" },
      submit,
      html(
        "div",
        { class: "fields" },
        field("Name", name),
        html("button", { class: "button strong" }, "Show Games"),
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
      return searchPage(["Go back to a game in progress"]);
    const own = await persist(() => ownGames(range), signal);
    return searchPage(["Your active games, newest first"], gameList(range, own));
  }
  setTitle(name);
  const list = await persist(() => activeGames(name, range), signal).catch(tolerate(404));
  if (!list)
    return searchPage(["There is no user called ", isolated(name), ". Look up another name."]);
  return [
    html(
      "header",
      { class: "heading" },
      html("div", {}, html("h1", {}, isolated(name)), html("p", {}, "Active games, newest first")),
    ),
    ...gameList(range, list),
  ];
}
