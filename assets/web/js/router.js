// Shows the view that the address names, and follows links without loading the page again.
import { messageOf } from "./api.js";
import { html, part } from "./dom.js";
import { t } from "./words.js";

/**
 * @typedef {object} Visit
 * @property {string} subject what the route's pattern captured, still percent-encoded
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the visitor leaves the view
 */
/** @typedef {(visit: Visit) => Node[] | Promise<Node[]>} View */
/** @typedef {[pattern: RegExp, view: View]} Route */

let inFragment = false;

/** A file host knows only one address of a page, so there the views are named after its "#". */
export function useFragments() {
  inFragment = true;
}

/**
 * The view that an address names, as a path and a query.
 * @param {{href: string, hash: string}} address
 */
const placeOf = ({ href, hash }) => new URL(inFragment ? `view:${hash.slice(1) || "/"}` : href);

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · ${t("Tic-Tac-Toe")}`;
}

/** @param {string} path */
export function navigate(path) {
  if (new URL(path, location.href).href !== location.href) history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Goes on without leaving this address for Back to return to.
 * @param {string} path
 */
export function redirect(path) {
  history.replaceState(null, "", path);
  refresh();
}

/** Builds the view again, as when the visitor has become someone else. */
export const refresh = () => navigate(location.href);

/**
 * The account page, which leads back to a game that it is opened from.
 * @param {string} [name] to sign in with
 */
export function accountPath(name) {
  const game = /^\/game\/([^/]+)/.exec(location.pathname)?.[1];
  const query = String(new URLSearchParams({ ...(game && { game }), ...(name && { name }) }));
  return query ? `/account?${query}` : "/account";
}

/** @param {{urlsafe_key: string}} game */
export function gamePath(game) {
  return `/game/${game.urlsafe_key}`;
}

/**
 * A browser would take the names "." and ".." in a path for folders.
 * @param {string} name
 */
export function userPath(name) {
  return `/user/${/^\.\.?$/.test(name) ? "?name=" : ""}${encodeURIComponent(name)}`;
}

/**
 * @param {string} message
 * @param {unknown} [advice] is shown if it is a text
 */
function deadEnd(message, advice) {
  setTitle(message);
  return [
    html(
      "section",
      { class: "panel empty" },
      html("h1", {}, message),
      typeof advice === "string" && html("p", {}, advice),
      html("a", { class: "button strong", href: inFragment ? "#/" : "/" }, t("Start a game")),
    ),
  ];
}

/**
 * @param {Route[]} routes
 * @param {AbortSignal} signal
 */
async function build(routes, signal) {
  const { pathname, searchParams: query } = placeOf(location);
  for (const [pattern, view] of routes) {
    const match = pattern.exec(pathname);
    if (!match) continue;
    try {
      return await view({ subject: match[1], query, signal });
    } catch (error) {
      if (error instanceof URIError) break;
      return signal.aborted ? [] : deadEnd(messageOf(error), error instanceof Error && error.cause);
    }
  }
  return deadEnd(t("No such page"));
}

/** @type {(link: HTMLAnchorElement) => boolean} */
const isHere = (link) =>
  link.pathname === location.pathname && placeOf(link).pathname === placeOf(location).pathname;

function markCurrentLink() {
  for (const link of part("nav").querySelectorAll("a"))
    link.ariaCurrent = isHere(link) ? "page" : null;
}

/** Tells a screen reader that the page has changed, as loading one would. */
function focusHeading() {
  const heading = part("h1");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/**
 * @param {Route[]} routes
 * @param {MouseEvent} event
 */
function followLink(routes, event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (link.origin !== location.origin || !routes.some(([path]) => path.test(link.pathname))) return;
  event.preventDefault();
  navigate(link.href);
}

/**
 * @param {Route[]} routes
 * @returns {() => Promise<void>} builds the view again, and leaves the focus where it is
 */
export function startRouter(routes) {
  let visit = new AbortController();
  /** @param {Event} [cause] */
  async function show(cause) {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    const main = part("main");
    main.inert = true;
    const content = await build(routes, signal);
    if (signal.aborted) return;
    main.inert = false;
    main.replaceChildren(...content);
    part("#announcer").replaceChildren();
    markCurrentLink();
    if (cause) focusHeading();
  }
  addEventListener("popstate", show);
  if (!inFragment) addEventListener("click", (event) => followLink(routes, event));
  show();
  return show;
}
