// A user's games, the visitor's own, and the search for a user.
import { gamesOf, hasStatus, lookUp, ownGames, tolerate } from "../api.js";
import { persist } from "../connection.js";
import { html, isolated, pageHeading } from "../dom.js";
import { follow } from "../events.js";
import { field, form, nameInput, row } from "../forms.js";
import { recentNames } from "../memory.js";
import { rangeOf } from "../paging.js";
import { navigate, refresh, setTitle, userPath } from "../router.js";
import { currentCaller } from "../session.js";
import { loadBoards } from "../variants.js";
import { inContext, phrase, t } from "../words.js";
import { createGameList, stateOf, stateTabs } from "./game-list.js";

/** @import { Caller } from "../api.js" */
/** @import { Child } from "../dom.js" */
/** @import { Visit } from "../router.js" */

/** A burst of moves costs one request, and a list does not shuffle under a finger. */
const REFRESH_MS = 500;

function searchForm() {
  const name = nameInput();
  const chips = recentNames().map((each) =>
    html("a", { class: "button sunken", href: userPath(each) }, isolated(each)),
  );
  async function submit() {
    await lookUp(name.value); // a mistyped name is refused in place
    navigate(userPath(name.value.trim()));
  }
  return form(
    { class: "panel" },
    submit,
    row(
      field(t("Look up a user"), name),
      html("button", { class: "button strong" }, t("Show games")),
    ),
    chips.length > 0 && html("div", { class: "chips" }, ...chips),
  );
}

/**
 * @param {Child[]} lead what stands under the heading
 * @param {Node[]} own the visitor's games
 */
function searchPage(lead, own = []) {
  const title = inContext("heading", "Games");
  setTitle(title);
  return [pageHeading(title, ...lead), ...own, searchForm()];
}

/**
 * Runs `load` after each change to the visitor's games, one run at a time.
 * @param {() => Promise<void>} load
 * @param {AbortSignal} signal
 */
function keepFresh(load, signal) {
  let [stale, loading] = [false, false];
  /** @param {unknown} error */
  const fail = (error) => hasStatus(error, 401) && !signal.aborted && refresh();
  async function catchUp() {
    loading = true;
    while (stale && !signal.aborted) {
      stale = false;
      await load().catch(fail);
      await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
    }
    loading = false;
  }
  function hear() {
    stale = true;
    if (!loading) catchUp();
  }
  follow("user/events", { hear, fail }, signal);
}

/**
 * @param {Caller} caller
 * @param {Visit} visit
 */
async function ownPage(caller, { query, signal }) {
  const [state, range] = [stateOf(query), rangeOf(query)];
  const list = createGameList(state, range, caller);
  const load = async () => list.show(await persist(() => ownGames(state, range), signal));
  await load();
  keepFresh(load, signal);
  const lead = t("Your games, newest first. Challenges that you have not answered come last.");
  return searchPage([lead], [stateTabs(state), list.element]);
}

/**
 * @param {string} name
 * @param {Visit} visit
 */
async function namedPage(name, { query, signal }) {
  const [state, range] = [stateOf(query), rangeOf(query)];
  setTitle(name);
  const games = await persist(() => gamesOf(name, state, range), signal).catch(tolerate(400, 404));
  if (!games)
    return searchPage(
      phrase("There is no user called {name}. Look up another name.", { name: isolated(name) }),
    );
  const list = createGameList(state, range);
  list.show(games);
  return [pageHeading(isolated(name), t("Games, newest first")), stateTabs(state), list.element];
}

/** @type {import("../router.js").View} */
export async function userView(visit) {
  const name = visit.query.get("name") ?? decodeURIComponent(visit.subject);
  await persist(loadBoards, visit.signal);
  if (name) return namedPage(name, visit);
  const caller = await persist(currentCaller, visit.signal);
  if (caller) return ownPage(caller, visit);
  const signIn = html("a", { href: "/account" }, t("Sign in to see your own games"));
  return searchPage([signIn]);
}
