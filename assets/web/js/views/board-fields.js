// The choice of a board, for the forms that start a game.
import { BOARD_TITLES } from "../describe.js";
import { html } from "../dom.js";
import { choice, field, onlyFor } from "../forms.js";
import { picture } from "../marks.js";
import { t, translate } from "../words.js";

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
  const title = type in BOARD_TITLES ? translate(BOARD_TITLES[type]) : t("Custom");
  return /** @type {[string, Node, string]} */ ([type, drawing, title]);
}

export function boardFields() {
  const type = choice(t("Board"), "cards", Object.entries(SAMPLES).map(boardOption));
  const sizes = [5, 5, 4].map((value) => html("input", { type: "number", value, required: true }));
  const custom = html(
    "fieldset",
    { class: "fields sizes" },
    ...[t("Width"), t("Height"), t("In a row")].map((label, i) => field(label, sizes[i])),
  );
  return {
    elements: [type.element, onlyFor(custom, type, "custom")],
    value: () => (custom.disabled ? type.value() : sizes.map((size) => size.valueAsNumber).join()),
  };
}
