// Lists come a page at a time. The offset is in the address, so Back and reload keep the page.
import { html } from "./dom.js";
import { inContext, t } from "./words.js";

/** @import { List, Range } from "./api.js" */

const PAGE_SIZE = 20;
/** Past the end of any list, and still an offset that the server takes. */
const FURTHEST = 1_000_000_000;

/**
 * @param {URLSearchParams} query
 * @returns {Range}
 */
export function rangeOf(query) {
  const offset = Number.parseInt(query.get("offset") ?? "") || 0;
  return { offset: Math.min(Math.max(offset, 0), FURTHEST), limit: PAGE_SIZE };
}

/**
 * This list's address with one parameter changed. Any other than the offset starts the list again.
 * @type {(name: string, value: string) => string}
 */
export function addressWith(name, value) {
  const url = new URL(location.href);
  if (name !== "offset") url.searchParams.delete("offset");
  url.searchParams.set(name, value);
  return url.href;
}

/**
 * The links that choose a list by one parameter of its address.
 * @param {string} name
 * @param {[value: string, label: string][]} choices
 * @param {string} current
 */
export function listTabs(name, choices, current) {
  const tabs = choices.map(([value, label]) =>
    html(
      "a",
      { href: addressWith(name, value), "aria-current": value === current && "page" },
      label,
    ),
  );
  return html("div", { class: "choice segments tabs" }, ...tabs);
}

/**
 * @param {string} label
 * @param {number | undefined} offset
 */
function pageLink(label, offset) {
  if (offset === undefined) return html("button", { class: "button", disabled: true }, label);
  return html("a", { class: "button", href: addressWith("offset", String(offset)) }, label);
}

/**
 * The links to the pages on either side, unless this is the only one.
 * @param {Range} range
 * @param {List<unknown>} list
 */
function pager({ offset, limit }, list) {
  if (offset === 0 && list.next_offset === undefined) return [];
  return [
    html(
      "div",
      { class: "actions" },
      pageLink(inContext("page", "Previous"), offset > 0 ? Math.max(offset - limit, 0) : undefined),
      pageLink(inContext("page", "Next"), list.next_offset),
    ),
  ];
}

/**
 * @param {Range} range
 * @param {List<unknown>} list
 * @param {Node} items the list, as it is shown
 * @param {Node[]} none what is said of an empty list
 */
export function pageOf(range, list, items, ...none) {
  if (list.items.length > 0) return [items, ...pager(range, list)];
  if (range.offset === 0) return [html("div", { class: "panel empty" }, ...none)];
  const back = pageLink(t("First page"), 0);
  back.classList.add("strong");
  return [
    html("div", { class: "panel empty" }, html("p", {}, t("The list ends before this page")), back),
  ];
}
