// Every user, best first.
import { rankings } from "../api.js";
import { persist } from "../connection.js";
import { html, isolated, pageHeading } from "../dom.js";
import { pageOf, rangeOf } from "../paging.js";
import { setTitle, userPath } from "../router.js";
import { inContext, numeral, t } from "../words.js";

/** @import { Rank } from "../api.js" */

/** A narrow screen shows a column's short title, and a screen reader always gets the full one. */
function columnHeads() {
  return [
    [t("Place"), inContext("place", "No.")],
    [t("Player"), t("Player")],
    [t("Score"), inContext("score", "Pts")],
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
function row({ user_name: name, score, wins, losses, draws }, place) {
  return html(
    "tr",
    {},
    html("td", {}, numeral(place)),
    html("th", { scope: "row" }, html("a", { href: userPath(name) }, isolated(name))),
    html("td", { class: "score" }, numeral(score, { signDisplay: "exceptZero" }).replace("-", "−")),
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
    const { items } = await rankings({ offset: middle, limit: 1 });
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

/** @type {import("../router.js").View} */
export async function rankingsView({ query, signal }) {
  setTitle(t("Rankings"));
  const range = rangeOf(query);
  const list = await persist(() => rankings(range), signal);
  const table = html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...columnHeads())),
    html("tbody", {}, ...(await persist(() => rows(list.items, range.offset), signal))),
  );
  return [
    pageHeading(t("Rankings"), t("A win scores +1 and a loss −1")),
    ...pageOf(
      range,
      list,
      html("div", { class: "panel ranks" }, table),
      html("p", {}, t("Nobody is here yet")),
    ),
  ];
}
