// Texts for people. Each is looked up in the catalogue, and its `{fields}` are then filled in.
// The conventions are those of lamplit/core/messages.py, since one catalogue serves both.

/** @typedef {Record<string, string | number>} Fields */

/**
 * @typedef {object} Catalogue What the build wrote into the page, unless that is in English.
 * @property {Record<string, string[]>} messages Each translation, in all its plural forms.
 * @property {number[]} plurals Which of those forms each count below 200 takes.
 * @property {string} compiled The whole .mo file in base 64, for the engine.
 */

/** @type {Catalogue | null} */
const catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "null");

// As in a .mo file.
const AFTER_CONTEXT = "\u0004";

/**
 * The other forms of each word that has some. A field arrives in words, as the engine's names do,
 * so these are found by its usual form.
 * @type {Map<string, Record<string, string>>}
 */
const inflections = new Map();
for (const translation of Object.values(catalogue?.messages ?? {}).flat()) {
  const [usual, ...others] = translation.split("|");
  const forms = others.map((other) => other.split(/=(.*)/s));
  if (forms.length > 0) inflections.set(usual, Object.fromEntries(forms));
}

/**
 * @param {string} text
 * @param {Fields} [fields]
 */
export function gettext(text, fields) {
  return fill(translate(text, 1) ?? text, fields);
}

/**
 * For a text that is too short to be translated without knowing where it is used.
 * @param {string} context
 * @param {string} text
 * @param {Fields} [fields]
 */
export function pgettext(context, text, fields) {
  return fill(translate(context + AFTER_CONTEXT + text, 1) ?? text, fields);
}

/**
 * For a text that depends on a number, which it can show as `{count}`.
 * @param {string} text
 * @param {string} plural
 * @param {number} count
 * @param {Fields} [fields]
 */
export function ngettext(text, plural, count, fields) {
  const english = count === 1 ? text : plural;
  return fill(translate(text, count) ?? english, { count, ...fields });
}

/**
 * For a text that needs both a context and a number.
 * @param {string} context
 * @param {string} text
 * @param {string} plural
 * @param {number} count
 * @param {Fields} [fields]
 */
export function npgettext(context, text, plural, count, fields) {
  const english = count === 1 ? text : plural;
  return fill(translate(context + AFTER_CONTEXT + text, count) ?? english, { count, ...fields });
}

/**
 * Writes a number as the page's language does.
 * @param {number} value
 * @param {number} places After the decimal point.
 */
export function decimal(value, places) {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return value.toLocaleString(document.documentElement.lang, digits);
}

/** What a new engine must be told, so that it speaks as the page does. */
export function languageForEngine() {
  return catalogue ? { catalogue: catalogue.compiled } : {};
}

/**
 * @param {string} key
 * @param {number} count
 */
function translate(key, count) {
  if (!catalogue || !Object.hasOwn(catalogue.messages, key)) return undefined;
  const forms = catalogue.messages[key];
  // Past 100, a plural rule looks only at the last two digits.
  const index = catalogue.plurals[count < 100 ? count : 100 + (count % 100)];
  const [usual] = (forms[index] ?? forms[0]).split("|");
  return usual;
}

/**
 * @param {string} text
 * @param {Fields} [fields]
 */
function fill(text, fields = {}) {
  return text.replace(/\{(\w+)(?::([^}]*))?\}/g, (_whole, name, form) => say(fields[name], form));
}

/**
 * @param {string | number} value
 * @param {string} [form] The form "," groups a number.
 */
function say(value, form = "") {
  if (typeof value === "number") return form === "," ? decimal(value, 0) : `${value}`;
  return inflections.get(value)?.[form] ?? value;
}
