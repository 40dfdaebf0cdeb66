// Says the messages of the Fluent catalogue. The build puts each message's pattern in place of its
// id, so a script brings its own words and no others. An id must be a literal for that.

import { site } from "./site.js";

/**
 * @typedef {import("../types/messages.js").Messages} Messages
 * @typedef {{locale?: string, number?: object}} Counting `number` holds the options of `NUMBER()`.
 * @typedef {{on: string, cases: Record<string, Pattern>, else: string}} Choice
 * @typedef {(string | (({arg: string} | Choice) & Counting))[]} Pattern
 */

/** @type {(pattern: Pattern, values: Record<string, any>) => string} */
const fill = (pattern, values) =>
  pattern
    .map((part) => {
      if (typeof part === "string") return part;
      const { locale, number } = part;
      if ("arg" in part) {
        const value = values[part.arg];
        return number ? value?.toLocaleString(locale, { useGrouping: true, ...number }) : value;
      }
      let key = values[part.on];
      if (locale && !Object.hasOwn(part.cases, key) && /^-?\d+$/.test(key))
        key = new Intl.PluralRules(locale, number).select(key);
      return fill(part.cases[Object.hasOwn(part.cases, key) ? key : part.else], values);
    })
    .join("");

/** @type {<Id extends keyof Messages>(id: Id, ...values: Messages[Id]) => string} */
export const say = /** @type {any} */ (fill);

/** @param {string[]} items As in "Ann, Ben, Cat". */
export const series = (items) =>
  items.reduce((first, second) => (first ? say("list-comma", { first, second }) : second), "");

/** @param {number} time */
export const dateAndTime = (time) =>
  new Date(time).toLocaleString(site.words.lang, { dateStyle: "medium", timeStyle: "short" });
