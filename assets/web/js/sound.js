// The sounds of a game, made by the browser to suit the material, and the button that mutes them.
import { button, svg } from "./dom.js";
import { material } from "./material.js";
import { recall, remember } from "./memory.js";
import { playNote } from "./synth.js";
import { t } from "./words.js";

/** @import { Game, Side } from "./api.js" */
/** @import { Material } from "./material.js" */
/** @import { Note } from "./synth.js" */

const SPEAKER = "M3 9h4l5-4v14l-5-4H3z";
const WAVES = "M15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a9 9 0 0 1 0 12";
const CROSS = "M16 9l6 6M22 9l-6 6";

/**
 * A cross is two short strokes, and a ring one long one.
 * @type {(cross: boolean, pitch: number, loudness: number) => Note[]}
 */
const scratch = (cross, pitch, loudness) =>
  (cross ? [0, 0.12] : [0]).map((start) => {
    return { wave: "noise", start, length: cross ? 0.1 : 0.24, rise: 0.04, pitch, loudness };
  });

/** @type {Record<Material, (first: boolean) => Note[]>} by whether the first side moved */
const MOVES = {
  tiles: (first) => [{ wave: "sine", length: 0.2, pitch: first ? 523 : 392, loudness: 0.22 }],
  pen: (first) => scratch(first, 4200, 0.16),
  chalk: (first) => [
    { wave: "noise", length: 0.03, pitch: 900, loudness: 0.6 },
    ...scratch(first, 1900, 0.26),
  ],
  neon: (first) => [
    { wave: "noise", length: 0.02, pitch: 6000, loudness: 0.2 },
    { wave: "sawtooth", length: 0.28, rise: 0.03, pitch: first ? 131 : 98, loudness: 0.1 },
  ],
  wood: (first) => [
    { wave: "noise", length: 0.035, pitch: first ? 2200 : 2700, loudness: 0.7 },
    { wave: "sine", length: 0.09, pitch: first ? 330 : 392, loudness: 0.25 },
  ],
};

const TUNES = { win: [523, 659, 784, 1047], loss: [440, 349, 294], draw: [392, 392] };

let muted = recall("muted") === "yes";
/** @type {AudioContext | undefined} */
let context;

/**
 * @param {Game} game
 * @param {Side | undefined} own
 * @returns {Note[]}
 */
function ending({ winner }, own) {
  const tune = winner ? TUNES[own && own !== winner ? "loss" : "win"] : TUNES.draw;
  const wave = material() === "neon" ? "triangle" : "sine";
  return tune.map((pitch, i) => ({
    wave,
    start: 0.3 + 0.11 * i,
    length: 0.5,
    pitch,
    loudness: 0.14,
  }));
}

/** Browsers start sound only after a press, and Safari only during one. */
export function wakeSound() {
  if (muted || !navigator.userActivation?.hasBeenActive || !window.AudioContext) return;
  context ??= new AudioContext();
  context.resume().catch(() => {}); // without a sound device, the game goes on in silence
  return context;
}

/** @param {Note[]} notes */
function play(notes) {
  const output = notes.length > 0 && wakeSound();
  if (output) for (const note of notes) playNote(output, note);
}

/**
 * @param {Game} before
 * @param {Game} game
 * @param {Side | undefined} own
 */
export function soundChange(before, game, own) {
  const moved = game.moves.length > before.moves.length;
  const ended = game.game_over && !before.game_over && !game.cancelled;
  play([
    ...(moved ? MOVES[material()](game.moves.length % 2 === 1) : []),
    ...(ended ? ending(game, own) : []),
  ]);
}

/** Two rising notes, for someone who is not looking. */
export function soundCall() {
  play(
    [659, 880].map((pitch, i) => ({
      wave: "sine",
      start: 0.25 + 0.14 * i,
      length: 0.4,
      pitch,
      loudness: 0.18,
    })),
  );
}

export function createMuteButton() {
  const element = button("", toggle, { class: "button mute" });
  const sign = svg("path");
  const frame = { viewBox: "0 0 24 24", "aria-hidden": "true" };
  element.append(svg("svg", frame, svg("path", { d: SPEAKER }), sign));

  function toggle() {
    muted = !muted;
    remember("muted", muted ? "yes" : "");
    show();
    play(MOVES[material()](true));
  }

  function show() {
    element.ariaLabel = element.title = t("Mute");
    element.ariaPressed = String(muted);
    sign.setAttribute("d", muted ? CROSS : WAVES);
  }

  return { element, show };
}
