// Plays one note: a tone, or a band of noise.

/**
 * @typedef {object} Note
 * @property {OscillatorType | "noise"} wave
 * @property {number} pitch in hertz
 * @property {number} loudness of full scale
 * @property {number} length in seconds, like the two below
 * @property {number} [start]
 * @property {number} [rise] the time to its loudest
 */

/**
 * @param {AudioContext} context
 * @param {Note} note
 * @returns {[source: AudioScheduledSourceNode, output: AudioNode]}
 */
function voice(context, { wave, pitch, length }) {
  if (wave !== "noise") {
    const tone = new OscillatorNode(context, { type: wave, frequency: pitch });
    return [tone, tone];
  }
  const buffer = context.createBuffer(1, length * context.sampleRate, context.sampleRate);
  buffer.getChannelData(0).forEach((_, i, samples) => (samples[i] = 2 * Math.random() - 1));
  const noise = new AudioBufferSourceNode(context, { buffer });
  const band = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch, Q: 1.5 });
  return [noise, noise.connect(band)];
}

/**
 * It starts and ends at silence, so that it does not click.
 * @param {AudioContext} context
 * @param {Note} note
 */
export function playNote(context, note) {
  const start = context.currentTime + (note.start ?? 0);
  const [source, output] = voice(context, note);
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(note.loudness, start + (note.rise ?? 0.003))
    .exponentialRampToValueAtTime(0.002, start + note.length);
  output.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(start + note.length);
}
