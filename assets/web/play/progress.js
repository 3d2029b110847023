// The puzzles that have been tried, the days that have been solved, and the steps of lessons.
import { read, readAll, write } from "./storage.js";

/** @import { Game } from "../js/api.js" */
/** @import { Call } from "./wasm.js" */
/**
 * What src/wasm/progress.c makes of them.
 * @typedef {object} Progress
 * @property {{game: Game, task: string, streak: string, solved: boolean}} daily
 * @property {{board: string, rating: number, solved: number}[]} packs
 * @property {{board: string, title: string, steps: number}[]} lessons
 */

const DAY_MS = 86_400_000;

/** The day since 1970 by this device's clock, and its minutes east of Greenwich. */
export function today() {
  const zone = -new Date().getTimezoneOffset();
  return { day: Math.floor((Date.now() + 60_000 * zone) / DAY_MS), zone };
}

/** @type {(board: string) => number} */
export const attemptsAt = (board) => readAll(`attempt.${board}`).length;

/**
 * Tells the engine all of it. The last call answers with the progress.
 * @returns {Call[]}
 */
export function progressCalls({ day, zone } = today()) {
  /** @type {Call[]} */
  const calls = [["progress_start", day, zone]];
  for (const [name, { rating, solved }] of readAll("attempt")) {
    const [board, number] = name.split(".");
    calls.push(["progress_add_attempt", board, Number(number), Number(rating), Boolean(solved)]);
  }
  for (const [name, solved] of readAll("day").reverse())
    calls.push(["progress_add_day", Number(name), Number(solved.zone)]);
  return [...calls, ["progress_show"]];
}

/**
 * Only the first counts.
 * @param {string} key
 * @param {object} value
 */
function noteOnce(key, value) {
  if (read(key) === undefined) write(key, { ...value, at: Date.now() });
}

/** @type {(board: string, puzzle: {number: number, rating: number}, solved: boolean) => void} */
export const noteAttempt = (board, { number, rating }, solved) =>
  noteOnce(`attempt.${board}.${number}`, { rating, solved });

/** @type {(when: {day: number, zone: number}) => void} */
export const noteDay = ({ day, zone }) => noteOnce(`day.${day}`, { zone });

/** @type {(board: string) => number} */
export const stepsDone = (board) => Math.max(Math.trunc(Number(read(`lesson.${board}`))) || 0, 0);

/** @type {(board: string, steps: number) => void} */
export const noteSteps = (board, steps) =>
  write(`lesson.${board}`, Math.max(steps, stepsDone(board)));
