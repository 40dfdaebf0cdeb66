// Saving a set of rules and putting it in use, for any tool that makes one.

import { showLink } from "../common/address.js";
import { link, make } from "../common/dom.js";
import { notice } from "../common/notice.js";
import { root, site } from "../common/site.js";
import { say } from "../common/words.js";
import { choose, house, titleOf } from "./rules.js";
import { sameSet, sameTitle, withSet } from "./sets.js";

/** @typedef {import("../common/site.js").NamedRules} NamedRules */

const TOOLS = {
  "my-rulebook": say("script-editor-to-rulebook"),
  table: say("script-editor-to-table"),
  drills: say("script-editor-to-drills"),
  referee: say("script-editor-to-referee"),
};

/** @type {(widget: HTMLElement, set: NamedRules, remark?: string[]) => void} Its notice says so. */
export function use(widget, set, remark = []) {
  choose(set);
  showLink({});
  const tools = Object.entries(TOOLS).filter(([tool]) => site.pages[tool]);
  const onward = tools.map(([tool, label]) => link(label, new URL(site.pages[tool], root)));
  const inUse = say("script-editor-in-use", { rules: titleOf(set) });
  notice(widget, ...remark, inUse, make("div.links", ...onward));
  widget.scrollIntoView();
}

/**
 * @type {(widget: HTMLElement, set: NamedRules, replaces?: NamedRules) => NamedRules}
 * Returns the set as it was kept: with a number, if other rules have its title.
 */
export function saveAndUse(widget, set, replaces) {
  const others = house.read().saved.filter((each) => !(replaces && sameSet(each, replaces)));
  const { saved, kept } = withSet(others, set);
  house.update((mine) => Object.assign(mine, { saved }));
  const taken = say("script-editor-name-taken", { rules: titleOf(set) });
  use(widget, kept, sameTitle(kept, set) ? [] : [taken, " "]);
  return kept;
}
