// The front page, which leads to each way to play, and the address that a code leads to.
import { findInvitation, getServer, ownGames, tolerate } from "../api.js";
import { persist } from "../connection.js";
import { seriesGoesOn } from "../describe.js";
import { html, pageHeading, svg } from "../dom.js";
import { field, form, row } from "../forms.js";
import { remember } from "../memory.js";
import { gamePath, navigate, redirect } from "../router.js";
import { currentCaller } from "../session.js";
import { loadBoards } from "../variants.js";
import { errorText, t } from "../words.js";
import { gameLinks } from "./game-list.js";

/** @import { Game } from "../api.js" */

const [RECENT_GAMES, GAMES_SHOWN] = [20, 2];

const SCREEN = "M9 11h30v22H9zM24 33v6M16 39h16M19 19v1M29 19v1M19 25q5 4 10 0";
const PEOPLE = "M16 12a5 5 0 1 0 .1 0M32 12a5 5 0 1 0 .1 0M6 37a9 9 0 0 1 18 0a9 9 0 0 1 18 0";
const LINK =
  "M21 27a7 7 0 0 0 10 0l7-7a7 7 0 0 0-10-10l-3 3M27 21a7 7 0 0 0-10 0l-7 7a7 7 0 0 0 10 10l3-3";

/** @type {(href: string, icon: string, title: string, note: string) => HTMLElement} */
const way = (href, icon, title, note) =>
  html(
    "a",
    { class: "panel way", href },
    svg("svg", { viewBox: "0 0 48 48", "aria-hidden": "true" }, svg("path", { d: icon })),
    html("b", {}, title),
    html("small", {}, note),
  );

/** @param {boolean} local whether this server has the page that plays by itself */
const ways = (local) =>
  html(
    "div",
    { class: "ways" },
    way(
      local ? "/play/#/new?against=computer" : "/new?opponent=computer",
      SCREEN,
      t("The computer"),
      t("From a beginner to the best"),
    ),
    way(
      local ? "/play/#/new?against=person" : "/new?opponent=name",
      PEOPLE,
      t("Someone here"),
      t("Take turns on this screen"),
    ),
    way("/new?opponent=link", LINK, t("A friend by link"), t("Send a link, or tell them a code")),
  );

function codeForm(typed = "") {
  const code = html("input", {
    class: "code",
    value: typed,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  return form(
    { class: "panel", "aria-label": t("Code") },
    async () => navigate(gamePath(await findInvitation(code.value))),
    row(
      field(t("Did a friend give you a code?"), code),
      html("button", { class: "button green" }, t("Find the game")),
    ),
  );
}

/** @type {(game: Game) => boolean} */
const isUnfinished = (game) =>
  !game.game_over || (seriesGoesOn(game) && !game.cancelled && !game.rematch);

/** The way back to the visitor's latest matches, also between two of their games. */
async function unfinishedMatches() {
  const caller = await currentCaller();
  if (!caller) return [];
  const range = { offset: 0, limit: RECENT_GAMES };
  const [{ items }] = await Promise.all([ownGames("all", range), loadBoards()]);
  const games = items.filter(isUnfinished).slice(0, GAMES_SHOWN);
  return games.length > 0 ? [html("h2", {}, t("Under way")), gameLinks(games, caller)] : [];
}

/** Whoever has been led to the waiting game may still come back here. */
let hasShownInvitation = false;

/** @type {import("../router.js").View} */
export async function homeView({ signal }) {
  document.title = t("Tic-Tac-Toe");
  const load = () => Promise.all([getServer(), unfinishedMatches()]);
  const [server, matches] = await persist(load, signal);
  if (server.invitation && !hasShownInvitation)
    redirect(gamePath({ urlsafe_key: server.invitation }));
  hasShownInvitation ||= server.invitation !== "";
  remember("has-server", "yes"); // for /play/, which cannot tell by itself
  const heading = pageHeading(t("Tic-Tac-Toe"), t("Who do you want to play?"));
  heading.prepend(html("img", { src: "/icon.svg", alt: "" }));
  const more = html(
    "p",
    { class: "more" },
    server.play && html("a", { href: "/play/#/learn" }, t("Puzzles and lessons")),
    html("a", { href: "/new" }, t("More ways to play on this server")),
  );
  return [heading, ways(server.play), ...matches, codeForm(), more];
}

/** @type {import("../router.js").View} */
export async function joinView({ subject, signal }) {
  const code = decodeURIComponent(subject);
  const game = await persist(() => findInvitation(code).catch(tolerate(404)), signal);
  if (!game) return [pageHeading(errorText("no-code") ?? ""), codeForm(code)];
  redirect(gamePath(game));
  return [];
}
