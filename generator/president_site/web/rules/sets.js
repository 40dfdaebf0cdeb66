// Compare named sets of rules, find them by id, and add one to the saved list.

import { shortened } from "../common/names.js";
import { site } from "../common/site.js";
import { randomId } from "../common/storage.js";
import { sameRules, titleOf } from "./rules.js";

/** @import {NamedRules} from "../common/site.js" */
/** @import {SavedRules} from "./rules.js" */

/** @type {(a: NamedRules, b: NamedRules) => boolean} */
export const sameTitle = (a, b) => titleOf(a) === titleOf(b);

/** @type {(a: NamedRules, b: NamedRules) => boolean} */
export const sameSet = (a, b) => sameTitle(a, b) && sameRules(a, b);

/** @param {SavedRules} set One that was stored without an id is identified by its content. */
export const idOf = ({ id, name, number, rules }) => id ?? JSON.stringify([name, number, rules]);

/** @type {(saved: SavedRules[], id: string | undefined) => SavedRules | undefined} */
export const withId = (saved, id) => saved.find((each) => idOf(each) === id);

/** @type {(saved: SavedRules[], set: NamedRules) => string | undefined} None if it is not saved. */
export function savedId(saved, set) {
  const found = saved.find((each) => sameSet(each, set));
  return found && idOf(found);
}

/** @type {(saved: NamedRules[], set: NamedRules) => NamedRules | undefined} */
export const withSameTitle = (saved, set) =>
  [...site.presets, ...saved].find((each) => sameTitle(each, set));

/**
 * Adds a set unless it is there already. If different rules have its title, it gets a number.
 * @type {(saved: SavedRules[], set: SavedRules) => {saved: SavedRules[], kept: SavedRules}}
 */
export function addSet(saved, { id, name, rules, number = 1 }) {
  for (let n = number; ; n += 1) {
    const numbered = name ? { name: `${shortened(name, 54)} (${n})` } : { number: n };
    const kept = { id, name, rules, ...(n > 1 && numbered) };
    // The id may be taken, as when a backup holds an older version of a saved set.
    if (withId(saved, idOf(kept))) kept.id = randomId();
    const other = withSameTitle(saved, kept);
    if (!other) return { saved: [...saved, kept], kept };
    if (sameRules(other, kept)) return { saved, kept };
  }
}
