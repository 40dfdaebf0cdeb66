// A link to one rule under one set of rules, as in "#rule=1.equal-rank&preset=classic&jokers=2".

import { fields } from "../../web/common/address.js";
import { site } from "../../web/common/site.js";
import { chosen, firstWithRules, storedRules } from "../../web/rules/rules.js";

/** @returns {{topic: string, set: import("../../web/common/site.js").NamedRules} | null} */
export function linkedRule() {
  const { rule = "", ...rules } = Object.fromEntries(fields());
  const topic = /^1\.([a-z-]+)$/.exec(rule)?.[1];
  if (!topic || !rules.preset) return null;
  // The link carries no name, so the rules take the one that this visitor knows them by.
  const known = [chosen(), ...site.presets.toReversed(), ...storedRules.read().saved];
  return { topic, set: firstWithRules(known, rules) };
}
