// Starts a WebAssembly module of src/wasm, and calls it with texts and numbers.
import { formFor } from "../js/words.js";

/** @typedef {[name: string, ...values: (string | number | boolean | Uint8Array)[]]} Call */
/** @typedef {Record<string, (...values: number[]) => number> & {memory: WebAssembly.Memory}} Exports */

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** Where a browser's name for an encoding is not iconv's. */
const LABELS = new Map([
  ["CP932", "shift_jis"],
  ["CP949", "euc-kr"],
]);

/** @param {string} name */
function decoderFor(name) {
  try {
    return new TextDecoder(LABELS.get(name.toUpperCase()) ?? name);
  } catch {
    return undefined;
  }
}

/** @param {() => Exports} exports */
function memoryOf(exports) {
  const bytes = () => new Uint8Array(exports().memory.buffer);
  return {
    bytes,
    view: () => new DataView(exports().memory.buffer),
    /** @type {(at: number, count: number) => Int32Array} */
    codes: (at, count) => new Int32Array(exports().memory.buffer, at, count),
    /** @type {(at: number) => string} */
    read: (at) => decoder.decode(bytes().subarray(at, bytes().indexOf(0, at))),
    /** @param {string | Uint8Array} value */
    write(value) {
      const data = typeof value === "string" ? encoder.encode(`${value}\0`) : value;
      const at = exports().malloc(data.length || 1);
      if (!at) throw new RangeError("Out of memory");
      bytes().set(data, at);
      return at;
    },
  };
}

/**
 * What src/wasm/host/imports.h declares.
 * @param {ReturnType<typeof memoryOf>} memory
 */
function hostOf({ bytes, read, write, codes }) {
  /** @type {Map<string, number>} */
  const translations = new Map();
  return {
    /** @type {(one: number, many: number, count: number) => number | undefined} */
    translate(one, many, count) {
      const text = formFor(count, read(one), read(many));
      if (!translations.has(text)) translations.set(text, write(text));
      return translations.get(text);
    },
    /** @type {(code: number, property: number) => boolean} */
    has_property: (code, property) =>
      new RegExp(`\\p{${read(property)}}`, "u").test(String.fromCodePoint(code)),
    /** @type {(at: number, count: number) => boolean} */
    is_one_character: (at, count) =>
      [...new Intl.Segmenter().segment(String.fromCodePoint(...codes(at, count)))].length === 1,
    /** @type {(text: number, folded: number, at: number, room: number) => number} */
    normalise(text, folded, at, room) {
      const cased = folded ? read(text).toUpperCase().toLowerCase() : read(text);
      const points = Array.from(cased.normalize(), (each) => each.codePointAt(0) ?? 0);
      codes(at, room).set(points.slice(0, room));
      return points.length;
    },
    /** @type {(encoding: number, at: number, size: number, out: number, room: number) => number} */
    decode(encoding, at, size, out, room) {
      const text = decoderFor(read(encoding))?.decode(bytes().subarray(at, at + size));
      return text === undefined
        ? -1
        : encoder.encodeInto(text, bytes().subarray(out, out + room)).written;
    },
  };
}

/**
 * The C library names calls for files and processes, which are never reached.
 * @param {ReturnType<typeof memoryOf>} memory
 */
function systemOf({ view }) {
  /** @type {Record<string | symbol, (...values: any[]) => void>} each succeeds by returning nothing */
  const calls = {
    clock_time_get: (_clock, _precision, at) =>
      view().setBigUint64(at, BigInt(Math.round(performance.now() * 1e6)), true),
    environ_sizes_get: (...places) => places.forEach((at) => view().setUint32(at, 0, true)),
    environ_get() {},
    sched_yield() {},
  };
  /** @type {(name: string | symbol) => () => never} */
  const missing = (name) => () => {
    throw new Error(`There is no ${String(name)} in a browser`);
  };
  return new Proxy({}, { get: (_, name) => calls[name] ?? missing(name) });
}

/**
 * It takes bytes, since a file host need not know the type of a .wasm file.
 * @param {BufferSource} code
 * @returns {Promise<(...call: Call) => any>} gives the JSON that a call of src/wasm/calls.h returns
 */
export async function startModule(code) {
  const memory = memoryOf(() => exports);
  const imports = { host: hostOf(memory), wasi_snapshot_preview1: systemOf(memory) };
  const exports = /** @type {Exports} */ (
    (await WebAssembly.instantiate(code, imports)).instance.exports
  );
  exports._initialize();
  return (name, ...values) => {
    const numbers = values.map((value) =>
      typeof value === "string" || value instanceof Uint8Array
        ? memory.write(value)
        : Number(value),
    );
    const answer = exports[name](...numbers);
    values.forEach(
      (value, i) =>
        (typeof value === "string" || value instanceof Uint8Array) && exports.free(numbers[i]),
    );
    return answer ? JSON.parse(memory.read(answer)) : undefined;
  };
}
