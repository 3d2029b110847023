// The way to the daily puzzle, the other puzzles and the lessons.
import { html, pageHeading } from "../../js/dom.js";
import { closeUp } from "../../js/picture.js";
import { refresh, setTitle } from "../../js/router.js";
import { boardTitle } from "../../js/variants.js";
import { t, translate } from "../../js/words.js";
import { loadBoards } from "../boards.js";
import { askEngine } from "../engine.js";
import { progressCalls, stepsDone } from "../progress.js";
import { onChangeElsewhere } from "../storage.js";

/** @import { NamedGame } from "../../js/api.js" */
/** @import { Child } from "../../js/dom.js" */
/** @import { Progress } from "../progress.js" */

/** @param {Progress["daily"]} daily */
const dailyPanel = ({ game, task, streak, solved }) =>
  html(
    "section",
    { class: "panel daily" },
    closeUp(game),
    html(
      "div",
      {},
      html("h2", {}, t("Today's puzzle")),
      html("p", { class: "hint" }, `${boardTitle(game)} · ${task}`),
      html("p", { class: "hint" }, streak),
      html(
        "a",
        { class: solved ? "button sunken" : "button green", href: "#/daily" },
        solved ? t("Solved: see it again") : t("Solve it"),
      ),
    ),
  );

/** @type {(href: string, game: NamedGame, title: string, ...more: Child[]) => HTMLElement} */
const tile = (href, game, title, ...more) =>
  html(
    "li",
    {},
    html(
      "a",
      { class: "panel", href },
      closeUp(game),
      html("span", {}, html("b", {}, title), ...more),
    ),
  );

/** @type {(pack: Progress["packs"][number], game: NamedGame) => HTMLElement} */
function packTile({ board, rating, solved }, game) {
  const note =
    solved > 0 ? `${t("Solved: {count}", { count: solved })} · ${rating}` : t("Picked to suit you");
  return tile(`#/puzzles/${board}`, game, translate(game.title), html("small", {}, note));
}

/** @type {(lesson: Progress["lessons"][number], game: NamedGame) => HTMLElement} */
function lessonTile({ board, title, steps }, game) {
  const done = Math.min(stepsDone(board), steps);
  const bar = html("progress", { max: steps, value: done, "aria-hidden": "true" });
  const note = `${translate(game.title)} · ${done === steps ? "✓" : ""}${done}/${steps}`;
  return tile(`#/lesson/${board}?step=${done % steps}`, game, title, html("small", {}, note), bar);
}

/** @type {import("../../js/router.js").View} */
export async function learnView({ signal }) {
  setTitle(t("Learn"));
  /** @type {Progress} */
  const { daily, packs, lessons } = (await askEngine(progressCalls(), signal)).at(-1);
  const { games } = await loadBoards();
  /** @type {(board: string) => NamedGame} */
  const named = (board) => games.find((game) => game.board_type === board) ?? games[0];
  onChangeElsewhere(refresh, signal);
  return [
    pageHeading(t("Learn")),
    dailyPanel(daily),
    html("h2", {}, t("Lessons")),
    html("ul", { class: "tiles" }, ...lessons.map((each) => lessonTile(each, named(each.board)))),
    html("h2", {}, t("Puzzles")),
    html("ul", { class: "tiles" }, ...packs.map((each) => packTile(each, named(each.board)))),
  ];
}
