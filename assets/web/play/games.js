// The games that are kept, the one of them that is on the board, and the ratings that they give.
import { rules } from "./rules.js";
import { read, readAll, write } from "./storage.js";

/** @import { Ladder, Table } from "./rules.js" */
/** @import { Call } from "./wasm.js" */
/**
 * Browsers keep these, so every later release must read them.
 * @typedef {object} Entry
 * @property {string} saved
 * @property {number} at when it was last played
 * @property {boolean} [blank]
 * @property {[board: string, level: number, outcome: number]} [rated]
 */
/** @typedef {{id: string, table: Table}} Kept */

const seed = () => crypto.getRandomValues(new Uint32Array(1))[0];
const newId = () => Date.now().toString(36) + seed().toString(36);

/**
 * @param {string} id
 * @returns {Table | undefined} unless it is gone, damaged or a later release's
 */
export function tableOf(id) {
  const saved = read(`game.${id}`)?.saved;
  return (typeof saved === "string" && rules("table_show", saved, Date.now())) || undefined;
}

/**
 * @param {Kept} kept
 * @param {number} at
 */
function keep({ id, table }, at = Date.now()) {
  const { saved, blank, opponent, game } = table;
  const rated = opponent?.rated ? [game.board_type, opponent.level, opponent.outcome] : undefined;
  write(`game.${id}`, { saved, at, blank: blank || undefined, rated });
}

/** @type {Kept | undefined} what a newcomer sees, which is not kept until it is used */
let firstGame;

/** @returns {Kept} */
export function currentGame() {
  const id = read("current");
  const table = tableOf(id);
  if (table) return { id, table };
  firstGame ??= { id: "", table: rules("table_new", "", "classic", -1, seed(), Date.now(), 0) };
  return firstGame;
}

/**
 * Puts a game on the board. The one that it replaces stays under History, if anything happened in it.
 * @param {string} id
 */
export function takeUp(id) {
  const old = currentGame();
  if (old.id === id) return;
  write("current", id);
  if (old.id && old.table.blank) removeGame(old.id);
}

/**
 * Makes a call that gives the next table, and keeps that.
 * @param {(saved: string, now: number) => Call} call
 * @returns {string} why it was refused, in English; or empty
 */
function changeTable(call) {
  const { id, table: before } = currentGame();
  const table = rules(...call(before.saved, Date.now()));
  if (table.refusal) return table.refusal;
  const kept = { id: id && (table.number === before.number || before.blank) ? id : newId(), table };
  keep(kept);
  takeUp(kept.id);
  return "";
}

/** @type {(action: string, cell?: number) => string} */
export const act = (action, cell = 0) =>
  changeTable((saved, now) => ["table_act", saved, action, cell, now]);

/**
 * `level` is -1 for two people.
 * @type {(board: string, level: number, even: boolean) => string}
 */
export const startGame = (board, level, even) =>
  changeTable((saved, now) => ["table_new", saved, board, level, seed(), now, Number(even)]);

/**
 * @param {Table} table one that does not follow from the game on the board
 * @param {number} [at]
 */
export function addGame(table, at) {
  const id = newId();
  keep({ id, table }, at);
  return id;
}

/** @type {(id: string) => void} */
export const removeGame = (id) => write(`game.${id}`, undefined);

/** @type {() => [id: string, entry: Entry][]} the newest first */
export const listGames = () =>
  readAll("game")
    .filter(([, entry]) => typeof entry.saved === "string" && !entry.blank)
    .reverse();

/**
 * A rating is worked out afresh from the games, so one that is withdrawn or deleted leaves it.
 * @param {string} board
 * @param {{level: number, outcome?: number}} [latest] the game that the next opponent follows from
 * @returns {Ladder}
 */
export function ladderOf(board, latest) {
  rules("ladder_start", board);
  for (const [, { rated }] of listGames().reverse())
    if (rated?.[0] === board) rules("ladder_add", Number(rated[1]), Number(rated[2]));
  return rules("ladder_show", latest?.level ?? -1, latest?.outcome ?? 0);
}
