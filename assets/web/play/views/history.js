// The games that this browser has kept, and their records.
import { messageOf } from "../../js/api.js";
import {
  SIDES,
  lengthOf,
  nameOf,
  openingOf,
  sideInFront,
  statusOf,
  storedName,
} from "../../js/describe.js";
import { button, html, isolated, pageHeading, part } from "../../js/dom.js";
import { ask } from "../../js/forms.js";
import { followingMaterial } from "../../js/material.js";
import { picture } from "../../js/picture.js";
import { navigate, setTitle } from "../../js/router.js";
import { boardTitle } from "../../js/variants.js";
import { dateOf, phrase, t } from "../../js/words.js";
import { listGames, removeGame, tableOf, takeUp } from "../games.js";
import { openRecords, saveRecords } from "../records.js";
import { onChangeElsewhere } from "../storage.js";

/** @import { Entry } from "../games.js" */
/** @import { Table } from "../rules.js" */
/** @typedef {{run: (task: () => Promise<string | void>) => void, signal: AbortSignal}} Context */

const PAGE_SIZE = 20;

/** @param {Table} table */
function playersOf({ game, own }) {
  const [x, o] = SIDES.map((side) =>
    isolated(side === own && !storedName(game, side) ? t("You") : nameOf(game, side)),
  );
  return phrase("{x} against {o}", { x, o });
}

/** @param {Table} table */
function resultOf({ game, own }) {
  if (!game.winner) return game.game_over ? statusOf(game) : t("Unfinished");
  return game.winner === own ? t("You won") : t("{name} won", { name: nameOf(game, game.winner) });
}

/** @type {(id: string) => Promise<void>} */
async function deleteGame(id) {
  const words = {
    question: t("Delete this game?"),
    detail: t("This cannot be undone."),
    yes: t("Delete"),
    no: t("Cancel"),
  };
  if (await ask(words, part("main"))) removeGame(id);
}

/** @type {(id: string, table: Table, context: Context) => HTMLElement} */
function buttonsOf(id, { game, saved }, { run, signal }) {
  function playOn() {
    takeUp(id);
    navigate("#/");
  }
  const look = { class: "button sunken" };
  const name = `${game.board_type.replaceAll(",", "-")}-${id.slice(0, 8)}`;
  return html(
    "div",
    { class: "actions" },
    !game.game_over && button(t("Continue"), playOn, { class: "button strong" }),
    html("a", { ...look, href: `#/review/${id}` }, t("Review")),
    button(t("Save"), () => run(() => saveRecords([saved], name, signal)), look),
    button(t("Delete"), () => run(() => deleteGame(id)), look),
  );
}

/** @type {(game: [string, Entry], context: Context) => HTMLElement} */
function row([id, { at }], context) {
  const table = tableOf(id);
  if (!table)
    return html(
      "li",
      { class: "panel" },
      html(
        "p",
        { class: "hint" },
        t("This game cannot be read. It may come from a later release."),
      ),
    );
  const { game } = table;
  const status = () => [resultOf(table)];
  const words = html(
    "div",
    {},
    followingMaterial(html("b"), () => playersOf(table)),
    " ",
    followingMaterial(
      html("span", { class: "turn", "data-side": game.game_over && sideInFront(game) }),
      status,
    ),
    html(
      "small",
      {},
      [boardTitle(game), openingOf(game), lengthOf(game), dateOf(at / 1000)]
        .filter(Boolean)
        .join(" · "),
    ),
  );
  return html("li", { class: "panel" }, picture(game), words, buttonsOf(id, table, context));
}

/** @param {Context} context */
function tools({ run, signal }) {
  const chooser = html("input", { type: "file", hidden: true });
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    chooser.value = ""; // or the same file could not be chosen twice
    if (file) run(() => openRecords(file, signal));
  });
  const all = () =>
    listGames()
      .map(([, { saved }]) => saved)
      .reverse();
  const saveAll = button(t("Save all games"), () =>
    run(() => saveRecords(all(), "tictactoe", signal)),
  );
  return {
    saveAll,
    element: html(
      "div",
      { class: "actions" },
      button(t("Open a record…"), () => chooser.click()),
      saveAll,
      chooser,
    ),
  };
}

/** @type {import("../../js/router.js").View} */
export function historyView({ signal }) {
  const [list, outcome] = [
    html("div", { class: "list", tabindex: -1 }),
    html("p", { class: "outcome", role: "alert" }),
  ];
  const context = { run, signal };
  const { saveAll, element: buttons } = tools(context);
  let [shown, content] = [PAGE_SIZE, ""];

  /** @type {Context["run"]} */
  async function run(task) {
    const [refused, text] = await task().then(
      (done) => [false, done ?? ""],
      (error) => [true, messageOf(error)],
    );
    outcome.classList.toggle("refused", Boolean(refused));
    outcome.textContent = String(text);
    show();
  }

  function showMore() {
    shown += PAGE_SIZE;
    show();
  }

  function show() {
    const games = listGames();
    const [before, focused] = [content, list.contains(document.activeElement)];
    content = JSON.stringify([games.length, games.slice(0, shown)]);
    if (content === before) return; // left alone, a button keeps the focus
    if (focused) list.focus({ preventScroll: true });
    const rows = html(
      "ul",
      { class: "kept" },
      ...games.slice(0, shown).map((game) => row(game, context)),
    );
    saveAll.hidden = games.length === 0;
    list.replaceChildren(
      games.length > 0
        ? rows
        : html("p", { class: "panel empty" }, t("Your games will be listed here.")),
    );
    if (games.length > shown) list.append(button(t("Show more"), showMore));
  }

  setTitle(t("History"));
  onChangeElsewhere(show, signal);
  show();
  return [
    pageHeading(t("History"), t("Kept in this browser. Records open in the desktop game too.")),
    buttons,
    outcome,
    list,
  ];
}
