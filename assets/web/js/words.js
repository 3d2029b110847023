// Texts, numbers and times in the language in use. A text is looked up by its English, in which
// "{name}" stands for a value. scripts/translations finds the texts by the calls of this file.

/**
 * @typedef {object} Catalogue
 * @property {Record<string, string[]>} texts each text's translation, in all its plural forms
 * @property {Record<string, string>} errors the wording of each of the server's error keys
 */
/** @typedef {Record<string, string | number>} Values */

/** The order in which gettext numbers those that a language has. */
const PLURAL_FORMS = /** @type {const} */ (["zero", "one", "two", "few", "many", "other"]);

let locale = "en";
/** @type {Map<string, string[]>} */
let texts = new Map();
/** @type {Map<string, string>} */
let errors = new Map();

/**
 * @param {string} tag such as "de-CH"
 * @param {Catalogue} catalogue
 */
export function useCatalogue(tag, catalogue) {
  locale = tag;
  texts = new Map(Object.entries(catalogue.texts));
  errors = new Map(Object.entries(catalogue.errors));
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export const numeral = (value, options) => value.toLocaleString(locale, options);

/** @type {(value: number, options?: Intl.NumberFormatOptions) => string} */
export const signedNumeral = (value, options) =>
  numeral(value, { ...options, signDisplay: "exceptZero" }).replace("-", "−");

/** @type {(time: number, options: Intl.DateTimeFormatOptions) => string} */
export const moment = (time, options) => new Date(time).toLocaleString(locale, options);

/** @type {(seconds: number) => string} */
export const dateOf = (seconds) =>
  moment(1000 * seconds, { dateStyle: "medium", timeStyle: "short" });

/** @type {(names: string[]) => string} */
export const anyOf = (names) => new Intl.ListFormat(locale, { type: "disjunction" }).format(names);

/**
 * One pass, so that braces in a user's name are left alone.
 * @template {string | Node} Part
 * @param {string} pattern
 * @param {Record<string, Part | number>} values
 */
function fill(pattern, values) {
  return pattern.split(/\{(\w+)\}/).map((piece, i) => {
    const value = i % 2 ? values[piece] : piece;
    return typeof value === "number" ? numeral(value) : value;
  });
}

/** @type {(text: string) => string} */
const patternOf = (text) => texts.get(text)?.[0] ?? text;

/**
 * Translates a literal text.
 * @type {(text: string, values?: Values) => string}
 */
export const t = (text, values = {}) => fill(patternOf(text), values).join("");

/**
 * Like `t`, for one of several uses of the same English.
 * @type {(context: string, text: string) => string}
 */
export const inContext = (context, text) => texts.get(`${context}|${text}`)?.[0] ?? text;

/**
 * Like `t`, where values may be elements.
 * @type {(text: string, values: Record<string, Node | string | number>) => (Node | string)[]}
 */
export const phrase = (text, values) => fill(patternOf(text), values);

/**
 * Puts a text in the catalogues, for `translate` to be given later.
 * @type {(text: string) => string}
 */
export const marked = (text) => text;

/** Like `t`, for a text in a variable. */
export const translate = t;

/** @param {number} count */
function pluralIndex(count) {
  const rules = new Intl.PluralRules(locale);
  const used = rules.resolvedOptions().pluralCategories;
  return PLURAL_FORMS.filter((form) => used.includes(form)).indexOf(rules.select(count));
}

/**
 * The form of a text that suits a count, with nothing filled in.
 * @param {number} count
 * @param {string} one also the catalogues' key
 * @param {string} other
 */
export function formFor(count, one, other) {
  // Intl also knows forms for millions and fractions, for which gettext's last one serves.
  const forms = texts.get(one) ?? [one, other];
  return forms[Math.min(pluralIndex(count), forms.length - 1)];
}

/** @type {(count: number, one: string, other: string) => string} */
export const counted = (count, one, other) => fill(formFor(count, one, other), { count }).join("");

/**
 * What a player is told of an error, unless it is one that only programs meet.
 * @param {string} key
 * @param {Values} args
 */
export function errorText(key, args = {}) {
  const pattern = errors.get(key);
  return pattern && fill(pattern, args).join("");
}

/** @type {(...parts: (string | false)[]) => string} */
export const sentences = (...parts) =>
  parts.flatMap((text) => (text ? [t("{sentence}.", { sentence: text })] : [])).join(" ");
