// Telling named sets of rules apart, and adding to a list of them.
import { site } from "../common/site.js";
import { sameRules, titleOf } from "./rules.js";

/** @typedef {import("../common/site.js").NamedRules} NamedRules */

/** @type {(a: NamedRules, b: NamedRules) => boolean} A menu could not tell them apart. */
export const sameTitle = (a, b) => titleOf(a) === titleOf(b);

/** @type {(a: NamedRules, b: NamedRules) => boolean} */
export const sameSet = (a, b) => sameTitle(a, b) && sameRules(a, b);

/** @type {(set: NamedRules, saved: NamedRules[]) => NamedRules | undefined} As edited or renamed. */
export const laterForm = (set, saved) =>
  saved.find((each) => sameTitle(each, set)) ?? saved.find((each) => sameRules(each, set));

/** @type {(saved: NamedRules[], set: NamedRules) => NamedRules | undefined} */
export const namesake = (saved, set) =>
  [...site.presets, ...saved].find((each) => sameTitle(each, set));

/**
 * Adds a set without replacing any: a title that other rules have gets a number.
 * @type {(saved: NamedRules[], set: NamedRules) => {saved: NamedRules[], kept: NamedRules}}
 */
export function withSet(saved, { name, rules, number = 1 }) {
  for (let n = number; ; n += 1) {
    const numbered = name ? { name: `${name.slice(0, 54)} (${n})` } : { number: n };
    const kept = { name, rules, ...(n > 1 && numbered) };
    const other = namesake(saved, kept);
    if (!other) return { saved: [...saved, kept], kept };
    if (sameRules(other, kept)) return { saved, kept };
  }
}
