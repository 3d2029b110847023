// The games that can be played, and the words for them. The page knows none by name.
import { getBoards } from "./api.js";
import { t, translate } from "./words.js";

/** @import { Boards, Position } from "./api.js" */
/** @typedef {Pick<Position, "board_type" | "rule" | "width" | "height" | "k">} Shape */

/** @type {Boards | undefined} */
let boards;

/**
 * A view must wait for this before it uses the rest of this file.
 * @param {() => Promise<Boards>} source
 */
export async function loadBoardsFrom(source) {
  return (boards ??= await source());
}

export const loadBoards = () => loadBoardsFrom(getBoards);

/** @type {(shape: Shape) => Boards["games"][number] | undefined} */
const namedGameOf = (shape) => boards?.games.find((game) => game.board_type === shape.board_type);

/** @type {(shape: Shape) => Boards["rules"][number] | undefined} */
const ruleOf = (shape) => boards?.rules.find(({ rule }) => rule === shape.rule);

/** @param {Shape} shape */
export function boardTitle(shape) {
  const [named, rule, { width, height, k }] = [namedGameOf(shape), ruleOf(shape), shape];
  if (named) return translate(named.title);
  const size = t("{width} × {height}, {k} in a row", { width, height, k });
  return rule === boards?.rules[0] ? size : `${translate(rule?.title ?? shape.rule)} · ${size}`;
}

/**
 * Empty for a board that has no name.
 * @type {(shape: Shape) => string}
 */
export const summaryOf = (shape) => translate(namedGameOf(shape)?.summary ?? "");

/**
 * False while a size is missing, or the line has no allowed length.
 * @type {(shape: Shape) => boolean}
 */
export const hasRules = (shape) =>
  shape.width > 0 && shape.height > 0 && Boolean(ruleOf(shape)?.texts[shape.k]);

/** @param {Shape} shape */
export function hasEvenStart(shape) {
  const offer = ruleOf(shape)?.even_start;
  return offer?.k === shape.k && Math.min(shape.width, shape.height) >= offer.min_side;
}

/**
 * The rules, and then what only such a board shows.
 * @param {Shape} shape
 */
export function rulesOf(shape) {
  const rule = ruleOf(shape);
  return [rule?.texts[shape.k], rule?.legend].flatMap((text) => (text ? [translate(text)] : []));
}

/**
 * A board that has no name borrows the picture of the most similar game with its rule.
 * @param {Shape} shape
 */
export function sampleOf(shape) {
  /** @type {(game: Shape) => number} */
  const distance = (game) => Math.abs(game.k - shape.k);
  const related = boards?.games.filter(({ rule }) => rule === shape.rule) ?? [];
  return namedGameOf(shape) ?? related.sort((a, b) => distance(a) - distance(b)).at(0);
}
