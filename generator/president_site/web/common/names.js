// Cleans and compares names, titles and notes that somebody typed or pasted.

/**
 * Puts the text on one line, and removes invisible characters and direction overrides. Joiners
 * stay, as Persian and emoji need them, unless they start a word. A test checks that this agrees
 * with `president/text/tidying.py`.
 * @param {string} name
 */
export const tidyName = (name) =>
  name
    .replace(/(?![\u180e\p{Join_Control}\p{Emoji_Component}])[\p{Cf}\p{Cs}]/gu, "")
    .replace(/(?:^|[\s\p{Cc}])[\s\p{Cc}\p{Cf}]*/gu, " ")
    .trim()
    .normalize();

/**
 * The start of a text, cut so that no emoji is left in half.
 * @param {string} text
 * @param {number} most The maximum length, in UTF-16 code units.
 */
export const shortened = (text, most) => text.slice(0, most).replace(/\p{Cs}$/u, "");

/**
 * A key for comparing names that ignores case, but not accents. Turkish dotted and dotless i count
 * as the same letter, since capitals can't always tell them apart.
 * @param {string} name
 */
export const caseless = (name) => name.toLowerCase().toUpperCase().replaceAll("I\u0307", "I");

/** @type {(a?: string, b?: string) => boolean} */
export const sameName = (a = "", b = "") => caseless(a) === caseless(b);
