// Texts for people. Each is looked up in the catalogue, and its `{fields}` are then filled in.

/** @typedef {Record<string, string | number>} Fields */

/**
 * @param {string} text
 * @param {Fields} [fields]
 */
export function gettext(text, fields) {
  return fill(text, fields);
}

/**
 * For a text that is too short to be translated without knowing where it is used.
 * @param {string} _context
 * @param {string} text
 * @param {Fields} [fields]
 */
export function pgettext(_context, text, fields) {
  return fill(text, fields);
}

/**
 * For a text that depends on a number, which it can show as `{count}`.
 * @param {string} text
 * @param {string} plural
 * @param {number} count
 * @param {Fields} [fields]
 */
export function ngettext(text, plural, count, fields) {
  return fill(count === 1 ? text : plural, { count, ...fields });
}

/**
 * @param {string} text
 * @param {Fields} [fields]
 */
function fill(text, fields = {}) {
  return text.replace(/\{(\w+)\}/g, (_whole, name) => `${fields[name]}`);
}

/** What a new engine must be told, so that it speaks as the page does. */
export function languageForEngine() {
  return {};
}
