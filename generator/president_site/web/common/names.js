// Names, titles and notes that somebody typed or pasted.

/**
 * The text on one line, without what can't be seen or would reorder the text round it. A joiner
 * stays, as Persian and emoji need them, unless it has nothing to join. `president/text/tidying.py`
 * does the same in Python.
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
 * @param {number} most How long it may be, as `length` counts.
 */
export const shortened = (text, most) => text.slice(0, most).replace(/\p{Cs}$/u, "");

/**
 * The same text for a name in capitals or not, though not for one with another accent. Turkish has
 * an i with a dot and one without, and capitals can't always tell them apart, so they are one here.
 * @param {string} name
 */
export const caseless = (name) => name.toLowerCase().toUpperCase().replaceAll("I\u0307", "I");

/** @type {(a?: string, b?: string) => boolean} */
export const sameName = (a = "", b = "") => caseless(a) === caseless(b);
