// The editor's list of saved rule sets.
import { button, make, one } from "../common/dom.js";
import { notice } from "../common/share.js";
import { site } from "../common/site.js";
import { chosen, house, sameSet } from "./rules.js";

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
    const name = prompt("A new name", set.name)?.trim().slice(0, longestName);
    if (!name || name === set.name) return;
    if ([...site.presets, ...house.read().saved].some((each) => each.name === name))
      return tell(`Other rules are already called “${name}”, so nothing was renamed.`);
    house.update((mine) => {
      for (const each of [...mine.saved, mine.chosen])
        if (each?.name === set.name) each.name = name;
    });
    notice(widget);
  }

  /** @param {NamedRules} set */
  function remove(set) {
    if (!confirm(`Delete “${set.name}”?`)) return;
    house.update((mine) => {
      mine.saved = mine.saved.filter(({ name }) => name !== set.name);
      if (mine.chosen?.name === set.name) mine.chosen = null;
    });
    tell(`“${set.name}” was deleted. The site follows “${chosen().name}”.`);
  }

  function draw() {
    const rows = house.read().saved.map((set) => {
      const inUse = sameSet(set, chosen());
      const actions = {
        ...(inUse ? {} : { Use: use }),
        Edit: edit,
        Rename: rename,
        Delete: remove,
      };
      const buttons = Object.entries(actions).map(([label, run]) =>
        button(label, () => run(set), ".quiet"),
      );
      return make("div", make("span", set.name, inUse ? " (in use)" : ""), make("div", ...buttons));
    });
    list.replaceChildren(...(rows.length ? [make("b", "Your saved rules"), ...rows] : []));
  }

  house.watch(draw);
  draw();
}
