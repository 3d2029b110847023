// The choice of a board, for the forms that start a game.
import { html } from "../dom.js";
import { choice, field, hint, onlyFor } from "../forms.js";
import { closeUp, picture } from "../picture.js";
import { hasEvenStart, hasRules, summaryOf } from "../variants.js";
import { t, translate } from "../words.js";
import { rulesLink } from "./rules.js";

/** @import { Boards, NamedGame, Side } from "../api.js" */

/** No game's name is empty. */
const CUSTOM = "";

/** @type {(game: NamedGame) => [string, Node, string]} */
const card = (game) => [game.board_type, closeUp(game), translate(game.title)];

/** @returns {[string, Node, string]} */
function customCard() {
  /** @type {(Side | "")[]} */
  const board = Array(25).fill("");
  board[8] = board[12] = board[13] = "PLAYER_X";
  board[6] = board[11] = "PLAYER_O";
  return [CUSTOM, picture({ width: 5, height: 5, board }), t("Custom")];
}

/** @param {Boards} boards */
function customFields(boards) {
  const sizes = [5, 5, 4].map((value) => html("input", { type: "number", value, required: true }));
  const options = boards.rules
    .filter((rule) => rule.any_size)
    .map(({ rule, title }) => html("option", { value: rule }, translate(title)));
  const menu = html("select", {}, ...options);
  const element = html(
    "fieldset",
    { class: "fields sizes" },
    ...[t("Width"), t("Height"), t("In a row")].map((label, i) => field(label, sizes[i])),
    field(t("Rule"), menu),
  );
  function shape() {
    const [[width, height, k], rule] = [sizes.map((size) => size.valueAsNumber), menu.value];
    return { board_type: [width, height, k, rule].join(), rule, width, height, k };
  }
  const { min_side: least, max_side: most } = boards;
  return { element, shape, summary: t("Any size from {least} to {most} a side", { least, most }) };
}

/** @param {boolean} even */
function openingChoice(even) {
  const opening = choice(
    t("Opening"),
    "segments",
    [
      ["empty", t("Empty board")],
      ["even", t("Even start")],
    ],
    Number(even),
  );
  const summary = hint();
  const update = () =>
    (summary.textContent =
      opening.value() === "even"
        ? t("Four stones are placed so that neither side is ahead")
        : t("Whoever moves first has a large advantage"));
  opening.element.addEventListener("change", update);
  opening.element.append(summary);
  update();
  return opening;
}

/**
 * @param {Boards} boards
 * @param {string} [first] the name of the game that is chosen at first
 * @param {boolean} [even] whether an even start is
 */
export function boardFields(boards, first, even) {
  const chosen = Math.max(
    boards.games.findIndex((game) => game.board_type === first),
    0,
  );
  const type = choice(t("Board"), "cards", [...boards.games.map(card), customCard()], chosen);
  const custom = customFields(boards);
  const shape = () =>
    boards.games.find((game) => game.board_type === type.value()) ?? custom.shape();
  const [summary, rules] = [html("span"), rulesLink(shape)];
  const opening = openingChoice(Boolean(even));

  function update() {
    summary.textContent = summaryOf(shape()) || custom.summary;
    rules.hidden = !hasRules(shape());
    opening.element.disabled = !hasEvenStart(shape());
  }
  for (const { element } of [type, custom])
    for (const change of ["input", "change"]) element.addEventListener(change, update);
  update();
  type.element.append(hint(summary, " ", rules));

  return {
    elements: [type.element, onlyFor(custom.element, type, CUSTOM)],
    openingElement: opening.element,
    opening: () => (opening.element.disabled ? "empty" : opening.value()),
    value: () => shape().board_type,
  };
}
