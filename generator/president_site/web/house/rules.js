// The visitor's own rule sets, and the one that the site follows.
import { site } from "../common/site.js";
import { isRecordOf, Stored } from "../common/storage.js";

/** @typedef {import("../common/site.js").NamedRules} NamedRules */

/** @param {any} it */
const isNamedRules = (it) =>
  typeof it.name === "string" && isRecordOf(it.rules, (text) => typeof text === "string");

export const house = new Stored(
  "rules",
  /** @type {{version: number, chosen: NamedRules | null, saved: NamedRules[]}} */ ({
    version: 1,
    chosen: null,
    saved: [],
  }),
  ({ chosen, saved }) => (!chosen || isNamedRules(chosen)) && saved.every(isNamedRules),
);

export const chosen = () => house.read().chosen ?? site.presets[site.opening];

/** @param {NamedRules} named */
export function choose({ name, rules }) {
  house.update((mine) => {
    mine.chosen = { name, rules };
  });
}

/** @type {(a: {rules: object}, b: {rules: object}) => boolean} */
export const sameRules = (a, b) => JSON.stringify(a.rules) === JSON.stringify(b.rules);

/** @type {(a: NamedRules, b: NamedRules) => boolean} */
export const sameSet = (a, b) => a.name === b.name && sameRules(a, b);

/** @type {(set: NamedRules, saved: NamedRules[]) => NamedRules | undefined} As edited or renamed. */
export const laterForm = (set, saved) =>
  saved.find(({ name }) => name === set.name) ?? saved.find((each) => sameRules(each, set));

/**
 * Adds a set without replacing any: a name that other rules have gets a number.
 * @type {(saved: NamedRules[], set: NamedRules) => {saved: NamedRules[], kept: NamedRules}}
 */
export function withSet(saved, { name, rules }) {
  for (let n = 1; ; n += 1) {
    const kept = { name: n > 1 ? `${name.slice(0, 54)} (${n})` : name, rules };
    const namesake = [...site.presets, ...saved].find((each) => each.name === kept.name);
    if (!namesake) return { saved: [...saved, kept], kept };
    if (sameRules(namesake, kept)) return { saved, kept };
  }
}
