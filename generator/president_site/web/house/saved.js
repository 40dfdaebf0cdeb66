// The editor's list of saved rule sets.

import { button, make, one } from "../common/dom.js";
import { notice } from "../common/notice.js";
import { say } from "../common/words.js";
import { chosen, house, titleOf } from "./rules.js";
import { namesake, sameSet } from "./sets.js";

/**
 * @typedef {import("../common/site.js").NamedRules} NamedRules
 * @typedef {object} Editor
 * @property {number} longestName
 * @property {(set: NamedRules) => unknown} use
 * @property {(set: NamedRules) => unknown} edit
 */

/** @type {(widget: HTMLElement, editor: Editor) => void} */
export function listSaved(widget, { longestName, use, edit }) {
  const list = one(widget, ".pr-saved");

  /** @param {string} text The list is a long way below the notice. */
  function tell(text) {
    notice(widget, text);
    widget.scrollIntoView();
  }

  /** @param {NamedRules} set */
  function rename(set) {
    const name = prompt(say("script-saved-new-name"), titleOf(set))?.trim().slice(0, longestName);
    if (!name || name === titleOf(set)) return;
    if (namesake(house.read().saved, { name, rules: set.rules }))
      return tell(say("script-saved-name-taken", { rules: name }));
    house.update((mine) => {
      /** @param {NamedRules} each */
      const renamed = (each) => (sameSet(each, set) ? { name, rules: each.rules } : each);
      mine.saved = mine.saved.map(renamed);
      mine.chosen &&= renamed(mine.chosen);
    });
    notice(widget);
  }

  /** @param {NamedRules} set */
  function remove(set) {
    if (!confirm(say("script-saved-confirm-delete", { rules: titleOf(set) }))) return;
    house.update((mine) => {
      mine.saved = mine.saved.filter((each) => !sameSet(each, set));
      if (mine.chosen && sameSet(mine.chosen, set)) mine.chosen = null;
    });
    tell(say("script-saved-deleted", { deleted: titleOf(set), rules: titleOf(chosen()) }));
  }

  function draw() {
    const rows = house.read().saved.map((set) => {
      const inUse = sameSet(set, chosen());
      /** @type {(label: string, run: (set: NamedRules) => unknown) => HTMLElement} */
      const offer = (label, run) => button(label, () => run(set), ".quiet");
      const buttons = make(
        "div",
        inUse ? "" : offer(say("script-saved-use"), use),
        offer(say("script-saved-edit"), edit),
        offer(say("script-saved-rename"), rename),
        offer(say("script-saved-delete"), remove),
      );
      const rules = titleOf(set);
      return make(
        "div",
        make("span", inUse ? say("script-saved-in-use", { rules }) : rules),
        buttons,
      );
    });
    list.replaceChildren(...(rows.length ? [make("b", say("script-saved-heading")), ...rows] : []));
  }

  house.watch(draw);
  draw();
}
