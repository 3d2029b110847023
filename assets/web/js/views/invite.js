// A game's link, and the two sides of an invitation: sending it and taking its seat.
import { actIn } from "../api.js";
import { markName, nameOf, openingOf, opponentOf, paceOf, seriesOf } from "../describe.js";
import { html, isolated } from "../dom.js";
import { field, form, hint, row } from "../forms.js";
import { followingMaterial } from "../material.js";
import { accountPath, gamePath, refresh } from "../router.js";
import { boardTitle, summaryOf } from "../variants.js";
import { dateOf, inContext, phrase, sentences, t } from "../words.js";
import { identity } from "./identity.js";

/** @import { Caller, Game, Side } from "../api.js" */

const THIS_COMPUTER = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;

const isLocal = () => THIS_COMPUTER.test(location.hostname);

const localWarning = () => t("This link works only on this computer");

/**
 * A plain HTTP page of another machine has no clipboard, but can still copy a selection.
 * @param {string} text
 * @param {HTMLInputElement} [shown] a field that holds the text
 */
async function copy(text, shown) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    shown?.select();
    return shown !== undefined && document.execCommand("copy");
  }
}

/** @type {(game: Game) => string} */
const linkTo = (game) => location.origin + gamePath(game);

/**
 * Copies a game's link, and gives the words that say so.
 * @param {Game} game
 */
export async function shareLink(game) {
  const link = linkTo(game);
  if (!(await copy(link))) return t("Share this page's address: {link}", { link });
  if (isLocal()) return sentences(t("Link copied"), localWarning());
  return game.protected.length
    ? t("Link copied. Whoever has it can watch.")
    : t("Link copied. Whoever has it can play.");
}

/** @param {string} code */
function codeLine(code) {
  const letters = html(
    "code",
    { class: "code", translate: "no" },
    `${code.slice(0, 3)} ${code.slice(3)}`,
  );
  const words = phrase("Or they open {address} and type the code", {
    address: html("b", {}, location.host),
  });
  return html("p", { class: "code-line" }, html("span", {}, ...words), " ", letters);
}

/** @param {Game} game */
export function linkForm(game) {
  const link = html("input", { readonly: true, value: linkTo(game) });
  link.addEventListener("focus", () => link.select());
  return form(
    { class: "panel", "aria-label": t("Invitation") },
    async () => ((await copy(link.value, link)) ? t("Link copied") : t("Copy the selected link")),
    row(
      field(t("Send this link. The first to join plays you."), link),
      html("button", { class: "button green" }, t("Copy link")),
    ),
    game.code && codeLine(game.code),
    hint(
      isLocal() && html("b", {}, sentences(localWarning()), " "),
      game.expires_at > 0 &&
        t("The invitation expires on {date}.", { date: dateOf(game.expires_at) }),
    ),
  );
}

/**
 * @param {Game} game
 * @param {Side} seat the open one
 * @param {Caller | undefined} caller
 */
export function joinForm(game, seat, caller) {
  const visitor = identity(caller);
  const host = isolated(nameOf(game, opponentOf(seat)));
  const terms = {
    board: boardTitle(game),
    pace: [openingOf(game), paceOf(game), seriesOf(game)].filter(Boolean).join(" · "),
  };
  const offer = () => [t("{board}, {pace}. You play {mark}.", { ...terms, mark: markName(seat) })];
  async function submit() {
    await visitor.establish();
    await actIn(game, "accept");
    refresh(); // the events are opened again, now in the player's name
  }
  return form(
    { class: "panel", "aria-label": t("Invitation") },
    submit,
    html("h2", {}, ...phrase("{name} invites you to play", { name: host })),
    row(visitor.element, html("button", { class: "button green" }, t("Accept and play"))),
    hint(
      followingMaterial(html("span"), offer),
      " ",
      sentences(summaryOf(game)),
      " ",
      (!caller || caller.guest) &&
        html("a", { href: accountPath() }, inContext("link", "Sign in first")),
    ),
  );
}
