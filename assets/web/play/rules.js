// The rules and the ladder. They are small and quick, so they run on the page's own thread.
import { download } from "./files.js";
import { startModule } from "./wasm.js";

/** @import { Game, Side } from "../js/api.js" */
/** @import { Call } from "./wasm.js" */
/**
 * What src/wasm/table_calls.c says of a table. Its texts are in English.
 * @typedef {object} Table
 * @property {string} saved
 * @property {Game} game
 * @property {number} number differs from one game to the next
 * @property {boolean} blank
 * @property {boolean} randomize
 * @property {boolean} practice
 * @property {Record<string, string>} refusals for each button, why it cannot be used now
 * @property {number} [deadline] of a person's move
 * @property {number[]} [question] for the engine, while the computer is to move
 * @property {Side} [own]
 * @property {{level: number, rung: number, character: string, rated: boolean, outcome?: number}} [opponent]
 */
/** @typedef {{title: string, character: string, beaten: boolean} & Record<"level" | "rung" | "rating", number>} Rung */
/** @typedef {{rungs: Rung[], next: Rung} & Record<"games" | "rating" | "change", number>} Ladder */

/** @type {(...call: Call) => any} */
export let rules;

export async function loadRules() {
  rules = await startModule(await (await download("rules.wasm")).arrayBuffer());
}
