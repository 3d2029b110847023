// Texts, numbers and times in the language in use. A text is looked up by its English, in which
// "{name}" stands for a value and anything before a "|" only tells two uses apart.

/** @typedef {Partial<Record<Intl.LDMLPluralRule, string>> & {other: string}} PluralForms */
/** @typedef {Record<string, string | PluralForms>} Catalogue */
/** @typedef {Record<string, string | number>} Values */

let locale = "en";
/** @type {Map<string, string | PluralForms>} */
let catalogue = new Map();

/**
 * @param {string} tag such as "de-CH"
 * @param {Catalogue} texts
 */
export function useCatalogue(tag, texts) {
  locale = tag;
  catalogue = new Map(Object.entries(texts));
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export const numeral = (value, options) => value.toLocaleString(locale, options);

/** @type {(time: number, options: Intl.DateTimeFormatOptions) => string} */
export const moment = (time, options) => new Date(time).toLocaleString(locale, options);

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

/** @param {string} text */
function patternOf(text) {
  const entry = catalogue.get(text);
  return typeof entry === "string" ? entry : text.replace(/^\w+\|/, "");
}

/**
 * Translates a literal text. The test of the catalogues finds the texts by this call.
 * @type {(text: string, values?: Values) => string}
 */
export const t = (text, values = {}) => fill(patternOf(text), values).join("");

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

/**
 * @param {number} count
 * @param {string} one
 * @param {string} other also the catalogues' key
 */
export function counted(count, one, other) {
  const forms = catalogue.get(other);
  const pattern =
    typeof forms === "object"
      ? (forms[new Intl.PluralRules(locale).select(count)] ?? forms.other)
      : count === 1
        ? one
        : other;
  return fill(pattern, { count }).join("");
}

/** @type {(...texts: (string | false)[]) => string} */
export const sentences = (...texts) =>
  texts.flatMap((text) => (text ? [t("{sentence}.", { sentence: text })] : [])).join(" ");
