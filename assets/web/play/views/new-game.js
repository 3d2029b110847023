// The choice of a game, and of who to play it against.
import { html, pageHeading } from "../../js/dom.js";
import { choice, form, hint, modeChoice, onlyFor } from "../../js/forms.js";
import { navigate, setTitle } from "../../js/router.js";
import { boardFields } from "../../js/views/board-fields.js";
import { errorText, t, translate } from "../../js/words.js";
import { loadBoards } from "../boards.js";
import { act, currentGame, ladderOf, startGame } from "../games.js";
import { face } from "./parts.js";

/** @import { Rung, Table } from "../rules.js" */

/** @type {(rung: Rung) => [string, ...Node[]]} */
const option = ({ level, rung, title, rating, beaten }) => [
  String(level),
  face(rung),
  html("span", {}, translate(title)),
  html("small", {}, beaten ? `✓ ${t("Beaten")}` : rating > 0 && String(rating)),
];

/**
 * @param {Table} table whose opponent stays chosen for its own game, until it is beaten
 * @param {() => void} changed
 */
function createLadder({ game, opponent }, changed) {
  const element = html("fieldset");
  /** @type {() => Rung} */
  let chosen;

  /** @param {string} board */
  function show(board) {
    const ladder = ladderOf(board);
    const rungs = choice(t("Level"), "rungs", ladder.rungs.map(option));
    const current =
      game.board_type === board &&
      opponent?.outcome !== 1 &&
      ladder.rungs.find((rung) => rung.level === opponent?.level);
    rungs.choose(String((current || ladder.next).level));
    const [character, rating] = [
      html("span"),
      ladder.games > 0 &&
        html("b", {}, t("Your rating: {rating}", { rating: String(ladder.rating) })),
    ];
    chosen = () =>
      ladder.rungs.find(({ level }) => String(level) === rungs.value()) ?? ladder.rungs[0];
    function describe() {
      character.textContent = translate(chosen().character);
      changed();
    }
    rungs.element.addEventListener("change", describe);
    element.replaceChildren(rungs.element, hint(character, " ", rating));
    describe();
  }

  return { element, show, chosen: () => chosen() };
}

/** @type {import("../../js/router.js").View} */
export async function newGameView({ query }) {
  const [boards, { table }] = [await loadBoards(), currentGame()];
  const board = boardFields(boards, table.game.board_type, table.game.opening === "even");
  const against = choice(
    t("Opponent"),
    "segments",
    [
      ["computer", t("The computer")],
      ["person", t("Someone here")],
    ],
    Number(query.get("against") === "person"),
  );
  // The clock would otherwise follow into the new game unseen.
  const mode = table.game.mode === "competitive" ? modeChoice(true) : undefined;
  const start = html("button", { class: "button green" });
  const ladder = createLadder(table, label);
  const isComputer = () => against.value() === "computer";

  function label() {
    start.textContent = isComputer()
      ? t("Play {name}", { name: translate(ladder.chosen().title) })
      : t("Start");
  }
  against.element.addEventListener("change", label);
  // A field of a custom board tells of its change only when it loses the focus, which may be to a rung.
  board.elements[0].addEventListener("change", () => ladder.show(board.value()));
  board.elements[1].addEventListener("input", () => ladder.show(board.value()));
  ladder.show(board.value());

  function submit() {
    const { min_side, max_side, min_k, max_k } = boards;
    if (
      startGame(
        board.value(),
        isComputer() ? ladder.chosen().level : -1,
        board.opening() === "even",
      )
    )
      throw new Error(errorText("bad-board", { min_side, max_side, min_k, max_k }));
    if (mode && mode.value() !== currentGame().table.game.mode) act("mode");
    navigate("#/");
  }

  setTitle(t("Play"));
  const parts = [
    ...board.elements,
    against.element,
    onlyFor(ladder.element, against, "computer"),
    board.openingElement,
    mode?.element,
    start,
  ];
  return [
    pageHeading(t("Play")),
    form({ class: "panel", "aria-label": t("New game") }, submit, ...parts),
  ];
}
