// The page that plays with no server.
import "../js/theme.js";

import { html, part } from "../js/dom.js";
import { ignoreStrayTaps } from "../js/double-tap.js";
import { addFooter } from "../js/footer.js";
import { keepingEntries } from "../js/forms.js";
import { loadPreferredLanguage } from "../js/language.js";
import { recall } from "../js/memory.js";
import { paints } from "../js/paints.js";
import { startRouter, useFragments } from "../js/router.js";
import { t } from "../js/words.js";
import { loadBoards } from "./boards.js";
import { loadRules } from "./rules.js";
import { isRefused, storage } from "./storage.js";
import { historyView } from "./views/history.js";
import { learnView } from "./views/learn.js";
import { newGameView } from "./views/new-game.js";
import { onlineView } from "./views/online.js";
import { dailyView, lessonView, puzzlesView } from "./views/puzzle.js";
import { reviewView } from "./views/review.js";
import { tableView } from "./views/table.js";

/** The first moves come before the download of all the rest. */
const SETTLING_MS = 500;

/** @type {() => [string, string][]} */
const links = () => [
  ["#/", t("Back")],
  ["#/new", t("Play")],
  ["#/learn", t("Learn")],
  [recall("has-server") && location.pathname === "/play/" ? "/" : "#/online", t("Online")],
  ["#/history", t("History")],
];

function showStorage() {
  const text = isRefused()
    ? t(
        "This browser refuses to save. You can play on, but new games and progress go when you close the page.",
      )
    : "";
  if (text !== part("#storage").textContent)
    part("#storage").replaceChildren(text && html("p", {}, text));
}

/** Without HTTPS there is no service worker, and the page works only while its host can be reached. */
async function keepForOffline() {
  await navigator.serviceWorker?.register("service-worker.js");
  (await navigator.serviceWorker?.ready)?.active?.postMessage(import.meta.url);
  // Elsewhere a browser may ask the player first.
  if (matchMedia("(display-mode: standalone)").matches) await navigator.storage?.persist?.();
}

function start() {
  useFragments();
  ignoreStrayTaps();
  document.body.append(paints());
  storage.addEventListener("change", showStorage);
  addFooter(part("nav"), links, () => {
    showStorage();
    keepingEntries(showAgain);
  });
  const showAgain = startRouter([
    [/^\/$/, tableView],
    [/^\/new$/, newGameView],
    [/^\/learn$/, learnView],
    [/^\/daily$/, dailyView],
    [/^\/puzzles\/([\w-]+)$/, puzzlesView],
    [/^\/lesson\/([\w-]+)$/, lessonView],
    [/^\/online$/, onlineView],
    [/^\/history$/, historyView],
    [/^\/review(?:\/([\w-]+))?$/, reviewView],
  ]);
  setTimeout(() => keepForOffline().catch(() => {}), SETTLING_MS);
}

function giveUp() {
  const advice = t(
    "Check the connection and load the page again. It needs a browser with WebAssembly, from 2023 or later.",
  );
  part("nav").remove();
  part("main").replaceChildren(
    html(
      "section",
      { class: "panel empty" },
      html("h1", {}, t("The game could not be started")),
      html("p", {}, advice),
    ),
  );
}

const language = loadPreferredLanguage();
Promise.all([language, loadRules(), loadBoards()]).then(start, () => language.then(giveUp));
