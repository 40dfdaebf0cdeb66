// Which of the pad's controls a set of rules has a use for, before the engine is up to ask.

import { site } from "../common/site.js";

/** @type {(set: import("../common/site.js").NamedRules, option: string) => boolean} */
export function isOn({ rules }, option) {
  const base = site.presets.find((each) => !each.name && each.rules.preset === rules.preset);
  return { ...site.defaults, ...base?.changes, ...rules }[option] !== "none";
}
