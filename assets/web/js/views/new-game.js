// The form that starts a game.
import { createGame, createUser, tolerate } from "../api.js";
import { LEVELS, computerUser } from "../describe.js";
import { html } from "../dom.js";
import { choice, field, form, nameInput, onlyFor } from "../forms.js";
import { recentNames, rememberNames } from "../memory.js";
import { gamePath, navigate } from "../router.js";
import { t, translate } from "../words.js";
import { boardFields } from "./board-fields.js";

/** @import { Caller } from "../api.js" */

/** @param {Caller | undefined} caller */
function playerFields(caller) {
  const own = caller && !caller.guest ? [caller.user_name] : [];
  const known = [...new Set([...own, ...recentNames()])];
  const [you, friend] = [0, 1].map((i) => nameInput({ list: "names", value: known[i] }));
  const kind = choice(t("Opponent"), "segments", [
    ["computer", t("Computer")],
    ["friend", t("Friend")],
  ]);
  const first = choice(t("First move"), "segments", [
    ["you", t("You")],
    ["them", t("Opponent")],
  ]);
  const level = html(
    "select",
    {},
    ...LEVELS.map((name) =>
      html("option", { value: name, selected: name === "Medium" }, translate(name)),
    ),
  );
  const people = () => (kind.value() === "friend" ? [you.value, friend.value] : [you.value]);
  return {
    elements: [
      html("div", { class: "fields" }, field(t("Your name"), you), first.element),
      html(
        "div",
        { class: "fields" },
        kind.element,
        onlyFor(html("fieldset", {}, field(t("Level"), level)), kind, "computer"),
        onlyFor(html("fieldset", {}, field(t("Friend's name"), friend)), kind, "friend"),
      ),
      html("datalist", { id: "names" }, ...known.map((value) => html("option", { value }))),
    ],
    people,
    inOrder() {
      const names = [you.value, people()[1] ?? computerUser(level.value)];
      return first.value() === "you" ? names : names.reverse();
    },
    /** @param {string} name */
    offer(name) {
      (you.value ? friend : you).value = name;
    },
  };
}

/**
 * @param {Caller | undefined} caller
 * @param {boolean} passwordRequired
 */
export function newGameForm(caller, passwordRequired) {
  const [players, board] = [playerFields(caller), boardFields()];
  async function submit() {
    const [first, second] = players.inOrder();
    const people = players.people();
    const start = () => createGame(first, second, board.value());
    let game = await (passwordRequired ? start() : start().catch(tolerate(404)));
    if (!game) {
      for (const name of people) await createUser(name).catch(tolerate(409));
      game = await start();
    }
    rememberNames(...people.map((name) => name.trim()));
    navigate(gamePath(game));
  }
  const element = form(
    { class: "panel", "aria-label": t("New game") },
    submit,
    html("h2", {}, t("New game")),
    ...board.elements,
    ...players.elements,
    html(
      "p",
      { class: "hint" },
      t("X moves first."),
      " ",
      passwordRequired
        ? t("Players need an account on this server. Guests can play by invitation.")
        : t(
            "A new name becomes a user who cannot add an e-mail address or a password later. For those, fill in the New user form below first.",
          ),
    ),
    html("button", { class: "button strong" }, t("Start Game")),
  );
  return { element, offer: players.offer };
}
