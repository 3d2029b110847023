// Inviting a friend: the form that makes the game, its link, and the form that takes its seat.
import { invite } from "../api.js";
import { boardTitle, callerName, letterOf, nameOf, opponentOf, paceOf } from "../describe.js";
import { html, isolated } from "../dom.js";
import { choice, field, form, nameInput, onlyFor } from "../forms.js";
import { gamePath, navigate } from "../router.js";
import { callerOrGuest } from "../session.js";
import { inContext, phrase, t } from "../words.js";
import { boardFields } from "./board-fields.js";

/** @import { Caller, Game, Side } from "../api.js" */

const SECONDS = ["2", "5", "15", "60"];

/**
 * A guest's name, unless someone is signed in.
 * @param {Caller | undefined} caller
 */
function identity(caller) {
  const name = nameInput({ required: false, placeholder: t("Guest"), autocomplete: "nickname" });
  return {
    element: caller
      ? html(
          "p",
          { class: "identity" },
          ...phrase("Playing as {name}", { name: html("b", {}, isolated(callerName(caller))) }),
        )
      : field(t("Play as (optional)"), name),
    establish: () => callerOrGuest(name.value),
  };
}

/** @param {Caller | undefined} caller */
export function inviteForm(caller) {
  const [board, host] = [boardFields(), identity(caller)];
  const mode = choice(t("Mode"), "segments", [
    ["peaceful", t("Peaceful")],
    ["competitive", t("Competitive")],
  ]);
  const seconds = choice(
    t("Seconds a move"),
    "segments",
    SECONDS.map((each) => [each, each]),
    2,
  );
  const clock = onlyFor(html("fieldset", {}, seconds.element), mode, "competitive");
  async function submit() {
    await host.establish();
    const game = await invite({
      board_type: board.value(),
      mode: mode.value(),
      seconds: clock.disabled ? undefined : Number(seconds.value()),
    });
    navigate(gamePath(game));
  }
  return form(
    { class: "panel", "aria-label": t("Invite a friend") },
    submit,
    html("h2", {}, t("Invite a friend")),
    ...board.elements,
    html("div", { class: "fields" }, mode.element, clock),
    html(
      "div",
      { class: "fields" },
      host.element,
      html("button", { class: "button green" }, t("Get a Link")),
    ),
  );
}

/**
 * A plain HTTP page of another machine has no clipboard, but can still copy a selection.
 * @param {string} text
 * @param {HTMLInputElement} [shown] a field that holds the text
 */
export async function copy(text, shown) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    shown?.select();
    return shown !== undefined && document.execCommand("copy");
  }
}

/** @type {(game: Game) => string} */
export const linkTo = (game) => location.origin + gamePath(game);

/** @param {Game} game */
export function linkForm(game) {
  const link = html("input", { readonly: true, value: linkTo(game) });
  link.addEventListener("focus", () => link.select());
  return form(
    { class: "panel", "aria-label": t("Invitation") },
    async () => ((await copy(link.value, link)) ? t("Link copied") : t("Copy the selected link")),
    html(
      "div",
      { class: "fields" },
      field(t("Send this link. The first to join plays you."), link),
      html("button", { class: "button green" }, t("Copy Link")),
    ),
  );
}

/**
 * @param {Game} game
 * @param {Side} seat the open one
 * @param {Caller | undefined} caller
 * @param {(caller: Caller) => Promise<void>} join
 */
export function joinForm(game, seat, caller, join) {
  const visitor = identity(caller);
  return form(
    { class: "panel", "aria-label": t("Invitation") },
    async () => join(await visitor.establish()),
    html(
      "h2",
      {},
      ...phrase("{name} invites you to play", { name: isolated(nameOf(game, opponentOf(seat))) }),
    ),
    html(
      "div",
      { class: "fields" },
      visitor.element,
      html("button", { class: "button green" }, t("Join Game")),
    ),
    html(
      "p",
      { class: "hint" },
      t("{board}, {pace}. You play {mark}.", {
        board: boardTitle(game),
        pace: paceOf(game),
        mark: letterOf(seat),
      }),
      " ",
      !caller &&
        html(
          "a",
          { href: `/account?game=${game.urlsafe_key}` },
          inContext("link", "Sign in first"),
        ),
    ),
  );
}
