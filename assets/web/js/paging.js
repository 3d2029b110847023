// Lists come a page at a time. The offset is in the address, so Back and reload keep the page.
import { html } from "./dom.js";
import { inContext } from "./words.js";

/** @import { List, Range } from "./api.js" */

const PAGE_SIZE = 20;

/**
 * @param {URLSearchParams} query
 * @returns {Range}
 */
export function rangeOf(query) {
  return { offset: Math.max(Number.parseInt(query.get("offset") ?? "") || 0, 0), limit: PAGE_SIZE };
}

/**
 * @param {string} label
 * @param {number | undefined} offset
 */
function pageLink(label, offset) {
  if (offset === undefined) return html("button", { class: "button", disabled: true }, label);
  const url = new URL(location.href);
  url.searchParams.set("offset", String(offset));
  return html("a", { class: "button", href: url.href }, label);
}

/**
 * The links to the pages on either side, unless this is the only one.
 * @param {Range} range
 * @param {List<unknown>} list
 */
export function pager({ offset, limit }, list) {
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
