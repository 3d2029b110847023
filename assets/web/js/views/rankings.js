// Every user, best first.
import { rankings } from "../api.js";
import { persist } from "../connection.js";
import { html, isolated } from "../dom.js";
import { pager, rangeOf } from "../paging.js";
import { setTitle, userPath } from "../router.js";

/** @import { Rank } from "../api.js" */

const COLUMNS = ["No.", "Player", "Score", "Won", "Lost", "Drawn"];

/**
 * @param {Rank} rank
 * @param {number} place
 */
function row({ user_name: name, score, wins, losses, draws }, place) {
  return html(
    "tr",
    {},
    html("td", {}, String(place)),
    html("th", { scope: "row" }, html("a", { href: userPath(name) }, isolated(name))),
    html("td", { class: "score" }, score > 0 ? `+${score}` : String(score).replace("-", "−")),
    ...[wins, losses, draws].map((count) => html("td", {}, String(count))),
  );
}

/** @type {import("../router.js").View} */
export async function rankingsView({ query, signal }) {
  setTitle("Rankings");
  const range = rangeOf(query);
  const list = await persist(() => rankings(range), signal);
  const table = html(
    "table",
    {},
    html(
      "thead",
      {},
      html("tr", {}, ...COLUMNS.map((title) => html("th", { scope: "col" }, title))),
    ),
    html("tbody", {}, ...list.items.map((rank, i) => row(rank, range.offset + i + 1))),
  );
  return [
    html(
      "header",
      { class: "heading" },
      html("div", {}, html("h1", {}, "Rankings"), html("p", {}, "A win scores +1 and a loss −1")),
    ),
    list.items.length
      ? html("div", { class: "panel" }, table)
      : html("p", { class: "panel empty" }, "Nobody is here yet"),
    ...pager(range, list),
  ];
}
