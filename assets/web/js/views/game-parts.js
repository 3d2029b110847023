// What surrounds the board: the heading above it, and the notice and the list of moves below.
import {
  SIDES,
  isNamedGuest,
  isYetToJoin,
  lengthOf,
  markName,
  nameOf,
  opponentOf,
  openingOf,
  seriesOf,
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
import { boardTitle } from "../variants.js";
import { numeral, phrase, t } from "../words.js";

/** @import { Game, Side } from "../api.js" */
/** @import { NameLink, Sight } from "./game-view.js" */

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

/** @param {Side} side */
function emblem(side) {
  if (material() !== "wood") return [markName(side)];
  return [mark(side, CLOSE_FIT), html("span", { class: "unseen" }, markName(side))];
}

/** @type {(here: boolean) => HTMLElement} */
const presenceSign = (here) =>
  html(
    "span",
    { class: here ? "presence here" : "presence" },
    html("small", { class: here && "unseen" }, here ? t("Here") : t("Away")),
  );

/**
 * @param {Sight} sight
 * @param {Side} side
 * @param {NameLink} link
 */
function player({ game, own, present }, side, link) {
  const { best_of: bestOf, wins1, wins2, draws } = game.series;
  const wins = side === "PLAYER_X" ? wins1 : wins2;
  const scored = bestOf > 0 || wins1 + wins2 + draws > Number(game.game_over);
  const named = storedName(game, side) !== "" || game.open_seat === side;
  // Only a side that needs a token can be told from someone who watches.
  const known = present && own === opponentOf(side) && game.protected.includes(side);
  const mayBeInOtherGame = game.rematch !== "" || isYetToJoin(game, side);
  return html(
    "li",
    { "data-side": side },
    html(
      "b",
      {},
      ...emblem(side),
      side === own && html("small", {}, " ", t("you")),
      scored &&
        html(
          "span",
          { class: "wins", role: "img", "aria-label": t("Wins: {count}", { count: wins }) },
          numeral(wins),
        ),
    ),
    named && link(fittedName(game, side), game, side, side === own),
    known && (present.includes(side) || !mayBeInOtherGame) && presenceSign(present.includes(side)),
  );
}

/** @param {Game} game */
function detailOf(game) {
  const { draws } = game.series;
  const progress = game.game_over
    ? lengthOf(game)
    : t("Move {number}", { number: game.moves.length + 1 });
  const drawn =
    draws > Number(game.game_over && !game.winner) && t("Draws: {count}", { count: draws });
  return [
    boardTitle(game),
    whereToPlay(game) || (game.moves.length === 0 && openingOf(game)) || progress,
    seriesOf(game),
    drawn,
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {Element} timer
 * @param {Element} rules the link to them
 * @param {NameLink} [link] without it, the players are not listed
 */
export function createHeading(timer, rules, link) {
  const players = html("ul", { class: "players", "aria-label": t("Players") });
  const [badge, title, detail] = [html("span"), html("h1"), html("p")];
  const element = html(
    "header",
    { class: "heading" },
    badge,
    html("div", {}, title, html("div", { class: "detail" }, detail, " ", rules)),
    timer,
    link && players,
  );

  /** @param {Sight} sight */
  function show(sight) {
    const { game, own } = sight;
    const seats = link ? SIDES.map((side) => player(sight, side, link)) : [];
    // Left alone, a link keeps the focus.
    if (seats.some((seat, i) => !seat.isEqualNode(players.children[i])))
      players.replaceChildren(...seats);
    const side = sight.side ?? sideInFront(game);
    title.dataset.side = side;
    title.textContent = sight.status ?? statusOf(game, own);
    badge.replaceChildren(mark(side, CLOSE_FIT));
    detail.textContent = sight.detail ?? detailOf(game);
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
  const title = t("Moves");
  const setting = orientationSetting(turnBoard);
  const list = html("ol", { class: "moves" });
  const none = html("p", { class: "hint" }, t("No moves yet"));
  const element = html(
    "section",
    { id: "history", class: "panel", "aria-label": title, hidden: true },
    html("div", { class: "title" }, html("h2", {}, title), setting),
    none,
    list,
  );
  const opener = button(
    title,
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
          storedName(game, side) && isolated(nameOf(game, side)),
        );
      }),
    );
  }

  return { element, button: opener, show, toggle };
}
