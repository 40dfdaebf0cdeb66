// Says the messages of the Fluent catalogue. The build puts each message's pattern in place of its
// id, so a script brings its own words and no others. An id must be a literal for that.

/**
 * @typedef {import("../types/messages.js").Messages} Messages
 * @typedef {{on: string, cases: Record<string, Pattern>, else: string, plurals?: Record<number, string>}} Choice
 * @typedef {(string | {arg: string} | Choice)[]} Pattern
 */

/** @type {(pattern: Pattern, values: Record<string, any>) => string} */
const fill = (pattern, values) =>
  pattern
    .map((part) => {
      if (typeof part === "string") return part;
      if ("arg" in part) return values[part.arg];
      const { on, cases, plurals } = part;
      let key = values[on];
      // Numbers past 200 go as the second hundred does.
      if (plurals && !Object.hasOwn(cases, key))
        key = plurals[Math.min(key, 100 + (key % 100))] ?? "other";
      return fill(cases[Object.hasOwn(cases, key) ? key : part.else], values);
    })
    .join("");

/** @type {<Id extends keyof Messages>(id: Id, ...values: Messages[Id]) => string} */
export const say = /** @type {any} */ (fill);

/** @param {string[]} items As in "Ann, Ben, Cat". */
export const series = (items) =>
  items.reduce((first, second) => (first ? say("list-comma", { first, second }) : second), "");
