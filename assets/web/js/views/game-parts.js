// What surrounds the board: the heading above it, and the notice and the list of moves below.
import {
  SIDES,
  isNamedGuest,
  lengthOf,
  markName,
  nameOf,
  sideInFront,
  sideOfMove,
  squareName,
  statusOf,
  storedName,
  whereToPlay,
} from "../describe.js";
import { button, html, isolated } from "../dom.js";
import { mark } from "../marks.js";
import { material } from "../material.js";
import { putRowOneAtBottom, wantsRowOneAtBottom } from "../orientation.js";
import { accountPath, userPath } from "../router.js";
import { isRegistered } from "../seat.js";
import { boardTitle } from "../variants.js";
import { phrase, t } from "../words.js";

/** @import { Game, Side } from "../api.js" */

const NOTICE_MS = 8000;
const CLOSE_FIT = { viewBox: "14 14 72 72" };

/**
 * A long name is cut short, but never the word that marks a guest.
 * @param {Game} game
 * @param {Side} side
 */
function fittedName(game, side) {
  const parts = isNamedGuest(game, side)
    ? phrase("{name} (guest)", { name: isolated(storedName(game, side)) })
    : [isolated(nameOf(game, side) || t("Open seat"))];
  return html("span", { class: "name" }, ...parts);
}

/**
 * A guest is not found by name, but their own leads to where it can be changed.
 * @param {Game} game
 * @param {Side} side
 * @param {boolean} own
 */
function linkedName(game, side, own) {
  const name = fittedName(game, side);
  if (isRegistered(game, side)) return html("a", { href: userPath(storedName(game, side)) }, name);
  if (!own) return name;
  return html("a", { href: accountPath(), class: "rename", title: t("Change your name") }, name);
}

/** @param {Side} side */
function emblem(side) {
  if (material() !== "wood") return [markName(side)];
  return [mark(side, CLOSE_FIT), html("span", { class: "unseen" }, markName(side))];
}

/**
 * @param {Game} game
 * @param {Side} side
 * @param {boolean} own
 */
function player(game, side, own) {
  return html(
    "li",
    { "data-side": side },
    html("b", {}, ...emblem(side), own && html("small", {}, " ", t("you"))),
    linkedName(game, side, own),
  );
}

/**
 * @param {Element} timer
 * @param {Element} rules the link to them
 */
export function createHeading(timer, rules) {
  const players = html("ul", { class: "players", "aria-label": t("Players") });
  let seated = "";
  const [badge, title, detail] = [html("span"), html("h1"), html("p")];
  const element = html(
    "header",
    { class: "heading" },
    badge,
    html("div", {}, title, html("div", { class: "detail" }, detail, " ", rules)),
    timer,
    players,
  );

  /**
   * @param {Game} game
   * @param {Side | undefined} own
   */
  function show(game, own) {
    const seating = [...SIDES.map((side) => nameOf(game, side)), own, material()].join("\n");
    if (seating !== seated)
      players.replaceChildren(...SIDES.map((side) => player(game, side, side === own)));
    seated = seating;
    title.dataset.side = sideInFront(game);
    title.textContent = statusOf(game, own);
    badge.replaceChildren(mark(sideInFront(game), CLOSE_FIT));
    const progress = game.game_over
      ? lengthOf(game)
      : t("Move {number}", { number: game.moves.length + 1 });
    detail.textContent = `${boardTitle(game)} · ${whereToPlay(game) || progress}`;
  }

  return { element, show };
}

/** A line that passes. */
export function createNotice() {
  const element = html("p", { class: "notice", role: "alert" });
  let timer = 0;

  /** @param {string} text */
  function show(text) {
    element.textContent = text;
    clearTimeout(timer);
    timer = setTimeout(() => element.replaceChildren(), NOTICE_MS);
  }

  return { element, show };
}

/** @param {() => void} changed */
function orientationSetting(changed) {
  const box = html("input", { type: "checkbox", checked: wantsRowOneAtBottom() });
  box.addEventListener("change", () => {
    putRowOneAtBottom(box.checked);
    changed();
  });
  return html("label", { class: "setting" }, box, t("Row 1 at the bottom"));
}

/** @param {() => void} turnBoard follows a change in where row 1 is drawn */
export function createHistory(turnBoard) {
  const setting = orientationSetting(turnBoard);
  const list = html("ol", { class: "moves" });
  const none = html("p", { class: "hint" }, t("No moves yet"));
  const element = html(
    "section",
    { id: "history", class: "panel", "aria-label": t("History"), hidden: true },
    html("div", { class: "title" }, html("h2", {}, t("History")), setting),
    none,
    list,
  );
  const opener = button(
    t("History"),
    () => {
      toggle();
      element.scrollIntoView({ block: "nearest" });
    },
    { "aria-expanded": "false", "aria-controls": "history" },
  );

  function toggle() {
    element.hidden = !element.hidden;
    opener.ariaExpanded = String(!element.hidden);
  }

  /** @param {Game} game */
  function show(game) {
    setting.hidden = Boolean(game.marks_fall);
    none.hidden = game.moves.length > 0;
    list.replaceChildren(
      ...game.moves.map((position, i) => {
        const side = sideOfMove(game, i);
        return html(
          "li",
          { "data-side": side },
          mark(side),
          html("b", {}, squareName(game, position)),
          " ",
          isolated(nameOf(game, side)),
        );
      }),
    );
  }

  return { element, button: opener, show, toggle };
}
