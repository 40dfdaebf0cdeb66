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

/** @param {NamedRules | null} named Null goes back to the site's opening rules. */
export function choose(named) {
  house.update((mine) => {
    mine.chosen = named && { name: named.name, rules: named.rules };
  });
  dispatchEvent(new Event("pr-rules"));
}

/** @type {(a: {rules: object}, b: {rules: object}) => boolean} */
export const sameRules = (a, b) => JSON.stringify(a.rules) === JSON.stringify(b.rules);
