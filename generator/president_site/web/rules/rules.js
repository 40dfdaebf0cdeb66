// The visitor's own rule sets, and the one that the site follows.

import { site } from "../common/site.js";
import { isRecordOf, Stored } from "../common/storage.js";
import { say } from "../common/words.js";

/**
 * @typedef {import("../common/site.js").NamedRules} NamedRules
 * @typedef {NamedRules & {id?: string}} SavedRules Its id outlasts a new name and new rules.
 */

/** @param {any} it */
const isNamedRules = (it) =>
  typeof it.name === "string" &&
  Number.isInteger(it.number ?? 0) &&
  isRecordOf(it.rules, (text) => typeof text === "string");

export const house = new Stored(
  "rules",
  /** @type {{version: number, chosen: NamedRules | null, saved: SavedRules[]}} */ ({
    version: 1,
    chosen: null,
    saved: [],
  }),
  ({ chosen, saved }) => (!chosen || isNamedRules(chosen)) && saved.every(isNamedRules),
);

/** @returns {NamedRules} */
export const chosen = () => house.read().chosen ?? site.presets[site.opening];

/** @type {(set: NamedRules) => NamedRules} Without a preset's title, which is in one language. */
export const storable = ({ name, rules, number }) => ({ name, rules, number });

/** @param {NamedRules} named Returns whether the choice was stored. */
export function choose(named) {
  return house.update((mine) => {
    mine.chosen = storable(named);
  });
}

/** @param {string} key Rules are spelt from a built-in preset, whatever a site calls its own. */
const presetCalled = (key) => site.presets.find(({ name, rules }) => !name && rules.preset === key);

/** @param {NamedRules["rules"]} rules Every option's value, whichever preset they are spelt from. */
function valuesOf({ preset, ...own }) {
  const base = presetCalled(preset);
  return { ...(base ? site.defaults : { preset }), ...base?.changes, ...own };
}

/** @type {(set: NamedRules, option: string) => boolean} Known before the engine is up to ask. */
export const isOn = ({ rules }, option) => Reflect.get(valuesOf(rules), option) !== "none";

/** @type {(a: Pick<NamedRules, "rules">, b: Pick<NamedRules, "rules">) => boolean} */
export const sameRules = (a, b) =>
  JSON.stringify(valuesOf(a.rules)) === JSON.stringify(valuesOf(b.rules));

/** @param {NamedRules} set Returns the index of the preset that has the same rules, or -1. */
export const presetIndex = (set) => site.presets.findIndex((preset) => sameRules(preset, set));

/** @type {(sets: NamedRules[], rules: NamedRules["rules"]) => NamedRules} Unnamed if none has. */
export const firstWithRules = (sets, rules) =>
  sets.find((set) => sameRules(set, { rules })) ?? { name: "", rules };

/** @param {NamedRules} set Its name, or else what it is. A title is shown, and never stored. */
export function titleOf(set) {
  const { name, rules, number } = set;
  const preset = presetCalled(rules.preset)?.title ?? rules.preset;
  const title =
    name ||
    (site.presets.find((each) => !each.name && sameRules(each, set))?.title ??
      say("changed-preset", { preset }));
  return number ? `${title} (${number})` : title;
}

/** @param {Pick<NamedRules, "rules">} played The title of whichever known set has these rules. */
export function nameOf({ rules }) {
  const sets = [chosen(), ...house.read().saved, ...site.presets];
  return titleOf(firstWithRules(sets, rules));
}
