// The form that starts every kind of game on the server.
import { getServer } from "../api.js";
import { persist } from "../connection.js";
import { html, pageHeading } from "../dom.js";
import { choice, form, onlyFor, row } from "../forms.js";
import { gamePath, navigate, setTitle } from "../router.js";
import { currentCaller } from "../session.js";
import { loadBoards } from "../variants.js";
import { t } from "../words.js";
import { boardFields } from "./board-fields.js";
import { identity } from "./identity.js";
import { computer, friendByLink, friendByName } from "./opponents.js";

/** @import { Boards, Caller, Side } from "../api.js" */

/**
 * @param {Caller | undefined} caller
 * @param {boolean} passwordRequired
 * @param {Boards} boards
 * @param {number} opponent the one that is chosen at first
 */
function newGameForm(caller, passwordRequired, boards, opponent) {
  const [board, visitor] = [boardFields(boards), identity(caller)];
  const opponents = [computer(), friendByLink(), friendByName(caller, passwordRequired)];
  const kind = choice(
    t("Opponent"),
    "segments",
    opponents.map(({ title }, i) => [String(i), title]),
    opponent,
  );
  const first = choice(t("First move"), "segments", [
    ["PLAYER_X", t("You")],
    ["PLAYER_O", t("Opponent")],
  ]);
  const start = html("button", { class: "button green" });
  const chosen = () => opponents[Number(kind.value())];

  function update() {
    start.textContent = chosen().submit;
    visitor.element.hidden = Boolean(chosen().named);
  }
  kind.element.addEventListener("change", update);
  update();

  async function submit() {
    const player = /** @type {Side} */ (first.value());
    if (!chosen().named) await visitor.establish();
    const game = await chosen().start({
      board_type: board.value(),
      opening: board.opening(),
      player,
    });
    if (game && start.isConnected) navigate(gamePath(game));
  }

  return form(
    { class: "panel", "aria-label": t("New game") },
    submit,
    ...board.elements,
    kind.element,
    ...opponents.map(({ fields }, i) =>
      onlyFor(html("fieldset", { class: "fields" }, ...fields), kind, String(i)),
    ),
    board.openingElement,
    row(first.element, visitor.element),
    start,
  );
}

/** @type {import("../router.js").View} */
export async function newGameView({ query, signal }) {
  setTitle(t("Play"));
  const load = () => Promise.all([currentCaller(), getServer(), loadBoards()]);
  const [caller, server, boards] = await persist(load, signal);
  const opponent = Math.max(["computer", "link", "name"].indexOf(query.get("opponent") ?? ""), 0);
  return [
    pageHeading(t("Play")),
    newGameForm(caller, server.password_required, boards, opponent),
    html("p", { class: "more" }, html("a", { href: "/_ah/api/explorer" }, "API")),
  ];
}
