// The board: a grid of buttons with one tab stop. The server's `legal` says which can be played.
import { columnName, describeSquare, openBoards, sideInFront, smallBoardOf } from "./describe.js";
import { html } from "./dom.js";
import { layOut } from "./layout.js";
import { mark } from "./marks.js";
import { createOverlay } from "./overlay.js";
import { t } from "./words.js";

/** @import { Game } from "./api.js" */
/** @import { Box, Layout } from "./layout.js" */
/** @typedef {Record<"play" | "aim", (position: number) => void>} Handlers */

/** A finger easily misses a square narrower than this, so there the first tap only aims. */
const FINGER_PX = 28;

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Box} box
 */
function placed(element, { x, y }) {
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
  return element;
}

/**
 * @param {Game} game
 * @param {Layout} layout
 */
function coordinates({ width, height }, layout) {
  const columns = Array.from({ length: width }, (_, i) =>
    placed(html("span", { class: "column" }, columnName(i)), layout.square(i)),
  );
  const rows = Array.from({ length: height }, (_, i) =>
    placed(html("span", { class: "row" }, String(i + 1)), layout.square(i * width)),
  );
  return html("div", { class: "coordinates", "aria-hidden": "true" }, ...columns, ...rows);
}

/**
 * @param {Game} game
 * @param {HTMLElement[]} squares
 */
function gridOf({ width, height }, squares) {
  const cells = squares.map((square) => html("div", { role: "gridcell" }, square));
  const rows = Array.from({ length: height }, (_, row) =>
    html("div", { role: "row" }, ...cells.slice(row * width, (row + 1) * width)),
  );
  return html("div", { role: "grid", "aria-label": t("Board") }, ...rows);
}

/**
 * The square that a key leads to, if it is one that moves the focus.
 * @param {Game} game
 * @param {number} from
 * @param {string} key
 */
function squareAfterKey({ width, height }, from, key) {
  const [column, row] = [from % width, Math.floor(from / width)];
  const target = {
    ArrowLeft: [Math.max(column - 1, 0), row],
    ArrowRight: [Math.min(column + 1, width - 1), row],
    ArrowUp: [column, Math.max(row - 1, 0)],
    ArrowDown: [column, Math.min(row + 1, height - 1)],
    Home: [0, row],
    End: [width - 1, row],
    PageUp: [column, 0],
    PageDown: [column, height - 1],
  }[key];
  return target && target[1] * width + target[0];
}

/**
 * @param {Game} game
 * @param {HTMLElement[]} squares
 */
function addKeyboard(game, squares) {
  let stop = squares[Math.floor(game.height / 2) * game.width + Math.floor(game.width / 2)];
  stop.tabIndex = 0;
  squares.forEach((square, position) => {
    square.addEventListener("focus", () => {
      stop.tabIndex = -1;
      stop = square;
      stop.tabIndex = 0;
    });
    square.addEventListener("keydown", (event) => {
      const target = squareAfterKey(game, position, event.key);
      if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      squares[target].focus();
    });
  });
}

/**
 * @param {HTMLElement[]} squares
 * @param {Handlers} handlers
 */
function addPointer(squares, { play, aim }) {
  let byFinger = false;
  squares.forEach((square, position) => {
    square.addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"));
    square.addEventListener("click", (event) => {
      if (square.getAttribute("aria-disabled") === "true") return;
      const unsure = byFinger && event.detail > 0 && square.offsetWidth < FINGER_PX;
      const aiming = unsure && !square.classList.contains("aimed");
      for (const other of squares) other.classList.toggle("aimed", aiming && other === square);
      (aiming ? aim : play)(position);
    });
  });
}

/**
 * @param {Game} game
 * @param {HTMLElement[]} squares
 * @param {boolean} mayMove
 * @param {number | undefined} pending the move that the server has yet to confirm
 */
function showSquares(game, squares, mayMove, pending) {
  const playable = new Set(mayMove ? game.legal : []);
  const won = new Set(game.small_boards?.length ? [] : game.winning_lines.flat());
  const open = openBoards(game);
  squares.forEach((square, position) => {
    const side = game.board[position];
    const ghost = playable.has(position) || position === pending ? game.current_player : "";
    square.setAttribute("aria-label", describeSquare(game, position));
    square.setAttribute("aria-disabled", String(!playable.has(position)));
    square.classList.toggle("sent", position === pending);
    square.classList.toggle("last", position === game.moves.at(-1));
    square.classList.toggle("won", won.has(position));
    square.classList.toggle("dim", open.length > 0 && !open.includes(smallBoardOf(position)));
    if (side && square.classList.contains("taken") && square.dataset.side === side) return;
    square.classList.toggle("taken", Boolean(side));
    square.dataset.side = side || sideInFront(game);
    square.replaceChildren(side || ghost ? mark(side || ghost) : "");
  });
}

/**
 * @param {Game} first the game, of which only the shape is used here
 * @param {Handlers} handlers
 * @param {Element} cover lies over the squares
 */
export function createBoard(first, handlers, cover) {
  const layout = layOut(first);
  const overlay = createOverlay(layout);
  const squares = first.board.map((_, position) =>
    placed(
      html("button", { type: "button", class: "square", tabindex: -1 }),
      layout.square(position),
    ),
  );
  addKeyboard(first, squares);
  addPointer(squares, handlers);
  const element = html(
    "div",
    { class: layout.large ? "board large" : "board" },
    coordinates(first, layout),
    gridOf(first, squares),
    overlay.element,
    cover,
  );
  element.style.setProperty("--width", String(layout.width));
  element.style.setProperty("--height", String(layout.height));

  /**
   * @param {Game} game
   * @param {boolean} mayMove
   * @param {number | undefined} pending
   */
  function show(game, mayMove, pending) {
    showSquares(game, squares, mayMove, pending);
    overlay.show(game);
  }

  return { element, show };
}
