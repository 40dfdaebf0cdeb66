// The editor's list of saved rule sets.

import { button, make, one } from "../../web/common/dom.js";
import { shortened, tidyName } from "../../web/common/names.js";
import { notice } from "../../web/common/notice.js";
import { say } from "../../web/common/words.js";
import { chosen, storable, storedRules, titleOf } from "../../web/rules/rules.js";
import { idOf, sameSet, withId, withSameTitle } from "../../web/rules/sets.js";

/** @import {NamedRules} from "../../web/common/site.js" */
/** @import {SavedRules} from "../../web/rules/rules.js" */

/**
 * @typedef {object} Editor
 * @property {number} longestName
 * @property {(set: NamedRules) => unknown} use
 * @property {(set: NamedRules) => unknown} edit
 */

/**
 * Replaces a saved set, or deletes it if `changed` returns null. If it is the chosen set, the
 * choice follows. It is read afresh, as another tab may have changed it.
 * @type {(set: SavedRules, changed: (current: SavedRules) => SavedRules | null) => void}
 */
function change(set, changed) {
  storedRules.update((mine) => {
    const current = withId(mine.saved, idOf(set));
    if (!current) return;
    const next = changed(current);
    mine.saved = mine.saved.flatMap((each) => (each === current ? (next ?? []) : each));
    if (mine.chosen && sameSet(mine.chosen, current)) mine.chosen = next && storable(next);
  });
}

/** @type {(widget: HTMLElement, editor: Editor) => void} */
export function listSaved(widget, { longestName, use, edit }) {
  const list = one(widget, ".pr-saved");

  /** @param {string} text Shown as a notice, which is far above the list, so this scrolls. */
  function tell(text) {
    notice(widget, text);
    widget.scrollIntoView();
  }

  /** @param {NamedRules} set */
  function rename(set) {
    const typed = prompt(say("script-saved-new-name"), titleOf(set)) ?? "";
    const name = shortened(tidyName(typed), longestName);
    if (!name || name === titleOf(set)) return;
    if (withSameTitle(storedRules.read().saved, { name, rules: set.rules }))
      return tell(say("script-saved-name-taken", { rules: name }));
    change(set, ({ rules }) => ({ id: idOf(set), name, rules }));
    notice(widget);
  }

  /** @param {NamedRules} set */
  function remove(set) {
    if (!confirm(say("script-saved-confirm-delete", { rules: titleOf(set) }))) return;
    change(set, () => null);
    tell(say("script-saved-deleted", { deleted: titleOf(set), rules: titleOf(chosen()) }));
  }

  function draw() {
    const rows = storedRules.read().saved.map((set) => {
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
      const title = inUse ? say("script-saved-in-use", { rules }) : rules;
      return make("div", make("span", title), buttons);
    });
    list.replaceChildren(...(rows.length ? [make("b", say("script-saved-heading")), ...rows] : []));
  }

  storedRules.watch(draw);
  draw();
}
