// What one square of the board shows, and how its marks come and go.
import { describeSquare, sideInFront } from "./describe.js";
import { forbiddenSign, mark } from "./marks.js";

/** @import { Game } from "./api.js" */

const LEAVING_MS = 500;

/** @param {Element} old */
function fadeAway(old) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return old.remove();
  const { opacity } = getComputedStyle(old);
  old.classList.add("leaving");
  old.animate({ opacity: [opacity, "0"] }, LEAVING_MS).onfinish = () => old.remove();
}

/**
 * What stays is left alone, so that only a new mark is animated.
 * @param {HTMLElement} square
 * @param {string} key differs for each thing that a square can hold
 * @param {() => Element | undefined} make
 */
function fill(square, key, make) {
  if (square.dataset.holds === key) return;
  square.dataset.holds = key;
  const old = square.querySelector(":scope > :not(.leaving, .ghost)");
  if (old && square.classList.contains("taken")) fadeAway(old);
  else old?.remove();
  const figure = make();
  if (figure) square.prepend(figure);
}

/**
 * @param {HTMLElement} square
 * @param {Game} game
 * @param {number} position
 */
export function showSquare(square, game, position) {
  const side = game.board[position];
  const falls = game.marks_fall && "holds" in square.dataset; // not those that were there already
  if (side) fill(square, side, () => mark(side, falls ? { class: "mark falling" } : {}, position));
  else if (game.forbidden?.[position]) fill(square, "forbidden", forbiddenSign);
  else fill(square, "", () => undefined);
  square.setAttribute("aria-label", describeSquare(game, position));
  square.dataset.side = side || sideInFront(game);
  square.classList.toggle("taken", Boolean(side));
  square.firstElementChild?.classList.toggle("fading", game.fading?.includes(position) ?? false);
  square.classList.toggle("last", position === game.moves.at(-1));
}

/**
 * The ghost of the next move is made only where it shows, which keeps a large board quick.
 * @param {HTMLElement} square
 * @param {number} position
 * @param {string} side empty for no ghost
 */
export function showGhost(square, position, side) {
  if ((square.dataset.ghost ?? "") === side) return;
  square.dataset.ghost = side;
  square.querySelector(".ghost")?.remove();
  if (side) square.append(mark(side, { class: "mark ghost" }, position));
}
