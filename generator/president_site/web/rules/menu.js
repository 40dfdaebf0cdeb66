// The menu in which a visitor picks a set of rules for a tool.

import { make } from "../common/dom.js";
import { place } from "../common/place.js";
import { site } from "../common/site.js";
import { say } from "../common/words.js";
import { chosen, storable, storedRules, titleOf } from "./rules.js";
import { sameSet, savedId, withId } from "./sets.js";

/** @import {NamedRules} from "../common/site.js" */

const FAMILIES = /** @type {const} */ (["site", "basic", "variation", "abroad"]);

/** @type {(label: string, sets: NamedRules[]) => HTMLElement} */
const group = (label, sets) =>
  make("optgroup", { label }, ...sets.map((set) => make("option", titleOf(set))));

/** A <select> of the site's presets and the visitor's saved rules. */
export class RulesMenu {
  /** @type {NamedRules[]} */
  #entries = [];
  #remember = () => {};

  /** @param {HTMLElement} widget */
  constructor(widget, name = "rules", shown = chosen()) {
    this.select = /** @type {HTMLSelectElement} */ (widget.querySelector(`select[name=${name}]`));
    this.show(shown);
  }

  /**
   * Keeps the selection across a reload, and updates it when that set, or the visitor's chosen set,
   * changes in any tab. Calls `changed` whenever the selection changes.
   * @type {(changed: () => unknown, tool: string) => RulesMenu}
   */
  follow(changed, tool) {
    const { restored, keep } = place(`${tool} ${this.select.name}`);
    let before = storedRules.read();
    this.#remember = () => keep({ picked: storable(this.picked), before });
    const catchUp = () => {
      const [picked, now] = [this.picked, storedRules.read()];
      this.show(successor(picked, before, now));
      before = structuredClone(now);
      this.#remember();
      return !sameSet(picked, this.picked);
    };
    if (restored) {
      before = restored.before;
      this.show(restored.picked);
    }
    catchUp();
    storedRules.watch(() => catchUp() && changed());
    this.select.onchange = () => {
      this.#remember();
      changed();
    };
    return this;
  }

  /** @param {NamedRules} set Selects it and remembers it, without calling `changed`. */
  pick(set) {
    this.show(storable(set));
    this.#remember();
  }

  get picked() {
    return this.#entries[this.select.selectedIndex];
  }

  /** @param {NamedRules} shown Rebuilds the list and selects this set, adding it if it is new. */
  show(shown) {
    /** @param {NamedRules} entry */
    const isShown = (entry) => sameSet(entry, shown);
    const { saved } = storedRules.read();
    const own = [...saved, ...([...site.presets, ...saved].some(isShown) ? [] : [shown])];
    const groups = [
      { label: say("script-your-rules"), sets: own },
      ...FAMILIES.map((family) => ({
        label: say("script-presets", { family }),
        sets: site.presets.filter((preset) => preset.family === family),
      })),
    ].filter(({ sets }) => sets.length);
    this.#entries = groups.flatMap(({ sets }) => sets);
    this.select.replaceChildren(...groups.map(({ label, sets }) => group(label, sets)));
    this.select.selectedIndex = this.#entries.findIndex(isShown);
  }
}

/**
 * What a picked set becomes once the stored rules have changed from `before` to `now`.
 * @type {(set: NamedRules, before: typeof storedRules.empty, now: typeof storedRules.empty) => NamedRules}
 */
function successor(set, before, now) {
  if (sameSet(set, before.chosen ?? site.presets[site.opening])) return chosen();
  const id = savedId(before.saved, set);
  return id ? (withId(now.saved, id) ?? chosen()) : set;
}
