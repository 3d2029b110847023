// The kinds of opponent in the new game form: each one's fields, and how it starts its game.
import { createGame, hasKey, hasStatus, invite, lookUp } from "../api.js";
import { LEVELS, computerUser } from "../describe.js";
import { html, part } from "../dom.js";
import { ask, choice, field, modeChoice, nameInput, onlyFor } from "../forms.js";
import { forgetName, recentNames, rememberNames } from "../memory.js";
import { accountPath, navigate } from "../router.js";
import { chooseSide } from "../seat.js";
import { anyOf, errorText, t, translate } from "../words.js";

/** @import { Caller, Game, Terms } from "../api.js" */
/** @import { Child } from "../dom.js" */
/**
 * @typedef {object} Opponent
 * @property {string} title
 * @property {Child[]} fields
 * @property {string} submit the button's label
 * @property {boolean} [named] whether its fields also say who the visitor is
 * @property {(terms: Terms) => Promise<Game | undefined>} start
 */

const SECONDS = ["2", "5", "15", "60"];

/**
 * @param {Terms} terms
 * @param {string | undefined} own the caller, unless it is given
 * @param {string} other
 */
function seated(terms, own, other) {
  const [first, second] = terms.player === "PLAYER_X" ? [own, other] : [other, own];
  return { ...terms, user_name1: first, user_name2: second };
}

/** @returns {Opponent} */
export function computer() {
  const level = html(
    "select",
    {},
    ...LEVELS.map((name) =>
      html("option", { value: name, selected: name === "Medium" }, translate(name)),
    ),
  );
  return {
    title: t("The computer"),
    fields: [field(t("Level"), level)],
    submit: t("Start"),
    start: (terms) => createGame(seated(terms, undefined, computerUser(level.value))),
  };
}

/** @returns {Opponent} */
export function friendByLink() {
  const mode = modeChoice(false);
  const seconds = choice(
    t("Seconds a move"),
    "segments",
    SECONDS.map((each) => [each, each]),
    2,
  );
  const clock = onlyFor(html("fieldset", {}, seconds.element), mode, "competitive");
  const series = html(
    "select",
    {},
    html("option", { value: 0 }, t("Just play")),
    ...[3, 5, 7].map((count) => html("option", { value: count }, t("Best of {count}", { count }))),
  );
  return {
    title: t("A friend by link"),
    fields: [mode.element, clock, field(t("Series"), series)],
    submit: t("Make a link"),
    start: (terms) =>
      invite({
        ...terms,
        mode: mode.value(),
        best_of: Number(series.value),
        seconds: clock.disabled ? undefined : Number(seconds.value()),
      }),
  };
}

/** @param {string[]} names */
async function unknownAmong(names) {
  /** @type {(name: string) => Promise<string[]>} */
  const ifUnknown = (name) =>
    lookUp(name).then(
      () => [],
      (error) => (hasStatus(error, 404) ? [name] : []),
    );
  return (await Promise.all([...new Set(names)].map(ifUnknown))).flat();
}

/**
 * A name may be mistyped, or its user deleted, so none becomes a user unasked.
 * @param {string[]} unknown
 */
function mayCreate(unknown) {
  const words = {
    question: errorText("no-user", { name: anyOf(unknown) }) ?? "",
    detail: t("A new name becomes a user without a password, and anyone can play under it."),
    yes: t("Create and play"),
    no: t("Back"),
    look: "green",
  };
  return ask(words, part("main"));
}

/** @param {string} name a user who has a password */
async function offerSignIn(name) {
  const words = {
    question: t("{name} has a password", { name }),
    detail: t("Sign in to play under that name."),
    yes: t("Sign in"),
    no: t("Back"),
    look: "green",
  };
  if (await ask(words, part("main"))) navigate(accountPath(name));
  return undefined;
}

/**
 * @param {Caller | undefined} caller
 * @param {boolean} passwordRequired
 * @returns {Opponent}
 */
export function friendByName(caller, passwordRequired) {
  const named = !passwordRequired && (!caller || caller.guest);
  const known = recentNames().filter((name) => named || name !== caller?.user_name);
  const you = named ? nameInput({ list: "names", value: known[0] }) : undefined;
  const friend = nameInput({ list: "names", value: known[named ? 1 : 0] });
  const suggestions = [...known, ...LEVELS.map(computerUser)];

  /** @param {Terms} terms */
  async function start(terms) {
    const names = (you ? [you, friend] : [friend]).map((input) => input.value.trim());
    const unknown = await unknownAmong(names);
    unknown.forEach(forgetName);
    const creating = unknown.length > 0 && !passwordRequired;
    if (creating && !(await mayCreate(unknown))) return undefined;
    const players = seated(terms, you?.value, friend.value);
    const game = await createGame({ ...players, create_users: creating }).catch((error) => {
      if (you && (hasStatus(error, 401) || hasKey(error, "only-player")))
        return offerSignIn(names[0]);
      throw error;
    });
    if (!game) return undefined;
    rememberNames(...names);
    if (you) chooseSide(game, terms.player, caller);
    return game;
  }

  return {
    title: t("A friend by name"),
    fields: [
      you && field(t("Your name"), you),
      field(t("Friend's name"), friend),
      html("datalist", { id: "names" }, ...suggestions.map((value) => html("option", { value }))),
    ],
    submit: t("Start"),
    named,
    start,
  };
}
