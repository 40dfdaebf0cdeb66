import { make } from "../common/dom.js";
import { site } from "../common/site.js";
import { chosen, house, sameRules } from "./rules.js";

/** @typedef {import("../common/site.js").NamedRules} NamedRules */

/** A <select> of the site's presets and the visitor's saved rules. */
export class RulesMenu {
  /** @type {NamedRules[]} */
  #entries = [];

  /**
   * @param {HTMLElement} widget
   * @param {(picked: NamedRules) => unknown} onPick
   */
  constructor(widget, onPick, name = "rules", shown = chosen()) {
    this.select = /** @type {HTMLSelectElement} */ (widget.querySelector(`select[name=${name}]`));
    this.select.onchange = () => onPick(this.picked);
    this.show(shown);
  }

  get picked() {
    return this.#entries[this.select.selectedIndex];
  }

  /** @param {NamedRules} shown Listed too if it is neither a preset nor saved. */
  show(shown) {
    /** @param {NamedRules} entry */
    const isShown = (entry) => entry.name === shown.name && sameRules(entry, shown);
    const { saved } = house.read();
    const groups = {
      Presets: site.presets,
      "Your rules": [...saved, ...([...site.presets, ...saved].some(isShown) ? [] : [shown])],
    };
    this.#entries = Object.values(groups).flat();
    this.select.replaceChildren(
      ...Object.entries(groups)
        .filter(([, entries]) => entries.length)
        .map(([label, entries]) =>
          Object.assign(make("optgroup", ...entries.map(({ name }) => make("option", name))), {
            label,
          }),
        ),
    );
    this.select.selectedIndex = this.#entries.findIndex(isShown);
  }
}

/** @param {NamedRules} named Its place among the presets, whose data the build has written, or -1. */
export const presetIndex = (named) => site.presets.findIndex((preset) => sameRules(preset, named));
