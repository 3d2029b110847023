// Every user, best first.
import { rankings } from "../api.js";
import { persist } from "../connection.js";
import { html, isolated, pageHeading } from "../dom.js";
import { field, hint } from "../forms.js";
import { addressWith, listTabs, pageOf, rangeOf } from "../paging.js";
import { navigate, setTitle, userPath } from "../router.js";
import { loadBoards } from "../variants.js";
import { inContext, numeral, signedNumeral, t, translate } from "../words.js";

/** @import { Boards, Rank } from "../api.js" */

/** A narrow screen shows a column's short title, and a screen reader always gets the full one. */
function columnHeads() {
  return [
    [t("Place"), inContext("place", "No.")],
    [t("Player"), t("Player")],
    [t("Score"), inContext("score", "Pts")],
    [t("Rating"), inContext("rating", "Rtg")],
    [t("Won"), inContext("won", "W")],
    [t("Lost"), inContext("lost", "L")],
    [t("Drawn"), inContext("drawn", "D")],
  ].map(([full, short]) =>
    html(
      "th",
      { scope: "col" },
      html("span", { class: "full" }, full),
      html("span", { class: "short", "aria-hidden": "true", title: full }, short),
    ),
  );
}

/**
 * @param {Rank} rank
 * @param {number} place
 */
function row({ user_name: name, score, rating, provisional, wins, losses, draws }, place) {
  return html(
    "tr",
    {},
    html("td", {}, numeral(place)),
    html("th", { scope: "row" }, html("a", { href: userPath(name) }, isolated(name))),
    html("td", { class: "score" }, signedNumeral(score)),
    html("td", { class: "rating" }, rating === null ? "–" : `${rating}${provisional ? "?" : ""}`),
    ...[wins, losses, draws].map((count) => html("td", {}, numeral(count))),
  );
}

/**
 * The place shared by all who have the score found at `offset`. The tie may begin many pages
 * earlier, so its start is found by bisection.
 * @param {number} score
 * @param {number} offset
 */
async function sharedPlace(score, offset) {
  let [low, high] = [0, offset];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const { items } = await rankings(
      { by: "score", board: "classic" },
      { offset: middle, limit: 1 },
    );
    if (items[0].score > score) low = middle + 1;
    else high = middle;
  }
  return low + 1;
}

/**
 * Equal scores share a place, as in 1, 2, 2, 4.
 * @param {Rank[]} ranks
 * @param {number} offset
 */
async function rows(ranks, offset) {
  if (ranks.length === 0) return [];
  let place = await sharedPlace(ranks[0].score, offset);
  return ranks.map((rank, i) => {
    if (i > 0 && rank.score !== ranks[i - 1].score) place = offset + i + 1;
    return row(rank, place);
  });
}

/**
 * @param {Boards} boards
 * @param {{by: string, board: string}} order
 */
function controls({ games }, { by, board }) {
  const tabs = listTabs(
    "by",
    [
      ["score", t("Sort by score")],
      ["rating", t("Sort by rating")],
    ],
    by,
  );
  const options = games.map(({ board_type: value, title }) =>
    html("option", { value, selected: value === board }, translate(title)),
  );
  const menu = html("select", {}, ...options);
  menu.addEventListener(
    "change",
    () => menu.value !== board && navigate(addressWith("board", menu.value)),
  );
  return html("div", { class: "fields" }, tabs, field(t("Ratings in"), menu));
}

/** @type {import("../router.js").View} */
export async function rankingsView({ query, signal }) {
  setTitle(t("Rankings"));
  const [range, boards] = [rangeOf(query), await persist(loadBoards, signal)];
  const game =
    boards.games.find((each) => each.board_type === query.get("board")) ?? boards.games[0];
  const order = { by: query.get("by") === "rating" ? "rating" : "score", board: game.board_type };
  const list = await persist(() => rankings(order, range), signal);
  const lines =
    order.by === "score"
      ? await persist(() => rows(list.items, range.offset), signal)
      : list.items.map((rank, i) => row(rank, range.offset + i + 1));
  const table = html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...columnHeads())),
    html("tbody", {}, ...lines),
  );
  const none =
    order.by === "score"
      ? t("Nobody has signed up here. Guests are not ranked.")
      : t("Nobody has a settled rating in this game yet.");
  return [
    pageHeading(t("Rankings"), t("A win scores +1 and a loss −1")),
    controls(boards, order),
    ...pageOf(
      range,
      list,
      html(
        "div",
        { class: "panel ranks", tabindex: 0, role: "region", "aria-label": t("Rankings") },
        table,
      ),
      html("p", {}, none),
    ),
    hint(
      t(
        "Only games between two users with passwords move a rating. One with a question mark is too new to be ranked.",
      ),
    ),
  ];
}
