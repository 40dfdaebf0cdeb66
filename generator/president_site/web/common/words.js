// Formats the messages of the Fluent catalogue. The build replaces the id in each call of `say`
// with that message's pattern, so a script carries only the words it uses. Ids must be literals.

import { site } from "./site.js";

/** @import {Messages} from "../types/messages.js" */

/**
 * @typedef {{locale?: string, number?: object}} NumberStyle `number` is `NUMBER()`'s options.
 * @typedef {{on: string, cases: Record<string, ScriptPattern>, else: string}} Selector
 * @typedef {(string | (({arg: string} | Selector) & NumberStyle))[]} ScriptPattern
 */

/** @type {(pattern: ScriptPattern, values: Record<string, any>) => string} */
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

/** Joins items, as in "Ann, Ben, Cat". @param {string[]} items */
export const series = (items) =>
  items.reduce((first, second) => (first ? say("list-comma", { first, second }) : second), "");

/** @param {number} time */
export const dateAndTime = (time) =>
  new Date(time).toLocaleString(site.words.lang, { dateStyle: "medium", timeStyle: "short" });
