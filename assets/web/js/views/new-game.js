// The form that starts a game.
import { createGame, createUser, tolerate } from "../api.js";
import { BOARD_TITLES } from "../describe.js";
import { html } from "../dom.js";
import { choice, field, form, nameInput } from "../forms.js";
import { picture } from "../marks.js";
import { recentNames, rememberNames } from "../memory.js";
import { gamePath, navigate } from "../router.js";

const LEVELS = ["Random", "Easy", "Medium", "Hard", "Best"];

/** Each board's side, and the moves in its picture. */
const SAMPLES = {
  classic: { side: 3, moves: [4, 0, 2, 6] },
  ultimate: { side: 9, moves: [40, 30, 10, 50, 70, 24] },
  gomoku: { side: 15, moves: [112, 113, 96, 128, 98, 97, 126] },
  custom: { side: 5, moves: [12, 6, 13, 11, 8] },
};

/** @param {[string, {side: number, moves: number[]}]} sample */
function boardOption([type, { side, moves }]) {
  /** @type {string[]} */
  const board = [];
  moves.forEach((position, i) => (board[position] = i % 2 ? "PLAYER_O" : "PLAYER_X"));
  const drawing = picture({ width: side, height: side, board_type: type, board });
  return /** @type {[string, Node, string]} */ ([type, drawing, BOARD_TITLES[type] ?? "Custom"]);
}

/**
 * A disabled fieldset is hidden, and its fields are not required.
 * @param {HTMLFieldSetElement} fields
 * @param {ReturnType<typeof choice>} chooser
 * @param {string} value
 */
function onlyFor(fields, chooser, value) {
  const update = () => (fields.disabled = chooser.value() !== value);
  chooser.element.addEventListener("change", update);
  update();
  return fields;
}

function boardFields() {
  const type = choice("Board", "cards", Object.entries(SAMPLES).map(boardOption));
  const sizes = [5, 5, 4].map((value) => html("input", { type: "number", value, required: true }));
  const custom = html(
    "fieldset",
    { class: "fields sizes" },
    ...["Width", "Height", "In a row"].map((label, i) => field(label, sizes[i])),
  );
  return {
    elements: [type.element, onlyFor(custom, type, "custom")],
    value: () => (custom.disabled ? type.value() : sizes.map((size) => size.valueAsNumber).join()),
  };
}

function playerFields() {
  const known = recentNames();
  const [you, friend] = [0, 1].map((i) => nameInput({ list: "names", value: known[i] }));
  const kind = choice("Opponent", "segments", [
    ["computer", "Computer"],
    ["friend", "Friend"],
  ]);
  const first = choice("First move", "segments", [
    ["you", "You"],
    ["them", "Opponent"],
  ]);
  const level = html(
    "select",
    {},
    ...LEVELS.map((name) => html("option", { selected: name === "Medium" }, name)),
  );
  const people = () => (kind.value() === "friend" ? [you.value, friend.value] : [you.value]);
  return {
    elements: [
      html("div", { class: "fields" }, field("Your name", you), first.element),
      html(
        "div",
        { class: "fields" },
        kind.element,
        onlyFor(html("fieldset", {}, field("Level", level)), kind, "computer"),
        onlyFor(html("fieldset", {}, field("Friend's name", friend)), kind, "friend"),
      ),
      html("datalist", { id: "names" }, ...known.map((value) => html("option", { value }))),
    ],
    people,
    inOrder() {
      const names = [you.value, people()[1] ?? `Computer (${level.value})`];
      return first.value() === "you" ? names : names.reverse();
    },
    /** @param {string} name */
    offer(name) {
      (you.value ? friend : you).value = name;
    },
  };
}

export function newGameForm() {
  const [players, board] = [playerFields(), boardFields()];
  async function submit() {
    const [first, second] = players.inOrder();
    const people = players.people();
    const start = () => createGame(first, second, board.value());
    let game = await start().catch(tolerate(404));
    if (!game) {
      for (const name of people) await createUser(name).catch(tolerate(409));
      game = await start();
    }
    rememberNames(...people.map((name) => name.trim()));
    navigate(gamePath(game));
  }
  const element = form(
    { class: "panel", "aria-label": "New game" },
    submit,
    html("h2", {}, "New game"),
    ...board.elements,
    ...players.elements,
    html(
      "p",
      { class: "hint" },
      "X moves first. A new name becomes a user who cannot add an e-mail address later. ",
      "For reminders, fill in the New user form below first.",
    ),
    html("button", { class: "button strong" }, "Start Game"),
  );
  return { element, offer: players.offer };
}
