// The on-screen keys with which a visitor enters a play for the referee.

import { all, inputs, make, one } from "../../web/common/dom.js";
import { say } from "../../web/common/words.js";

/** @import {PickerKeys} from "../../web/types/calls.js" */

/** @typedef {[ranks: string, size: number]} Play A run is "5-6-j7", where j7 is a joker as 7. */

/** @type {(type: string, name: string, value: string, label: string, checked: boolean) => HTMLElement} */
export const key = (type, name, value, label, checked) =>
  make("label", make("input", { type, name, value, checked }), make("span", label));

/** Rows of keys that make one play: a rank and a count, or the ranks of a run. */
export class Picker {
  /** @type {Map<string, number>} The size of each rank's largest set. */
  #most = new Map();
  /** @type {PickerKeys | undefined} */
  #keys;

  /** @param {HTMLElement} widget @param {string} name */
  constructor(widget, name) {
    this.name = name;
    this.element = one(widget, `[data-picker=${name}]`);
    this.isRun = inputs(this.element)[0];
    this.element.addEventListener("change", ({ target }) => {
      const row = /** @type {HTMLElement} */ (target).closest("[data-keys]");
      const [rank, size] = this.#set;
      if (target === this.isRun && this.isRun.checked) this.#fillRun([]);
      if (row === this.#row("rank")) this.#fillSizes(rank, size);
      if (row === this.#row("run")) this.#fillWild(this.#picked("wild"));
      if (row === this.#row("suit")) this.#fillSizes(rank, Math.max(size, this.suits.length));
      else if (!this.isRun.checked && this.suits.length > this.#set[1]) this.clearSuits();
      this.#showNeededRows();
    });
  }

  /** @returns {Play} */
  get play() {
    if (!this.isRun.checked) return this.#set;
    const [ranks, wild] = [this.#picked("run"), this.#picked("wild")];
    // The dash marks a run even while it has too few ranks to be ruled on.
    const spelt = ranks.map((rank) => (wild.includes(rank) ? `j${rank}` : rank)).join("-");
    return [ranks.length > 1 ? spelt : `${spelt}-`, ranks.length];
  }

  get complete() {
    return !this.play[0].endsWith("-");
  }

  /** The ticked suits, or none if suits don't matter for this play. */
  get suits() {
    return this.#row("suit")?.parentElement?.hidden ? "" : this.#picked("suit").join("");
  }

  clearSuits() {
    for (const box of inputs(this.element, "[data-keys=suit] input")) box.checked = false;
  }

  /**
   * Shows `play`. A run stays a run even under rules without runs, so that they can refuse it.
   * @type {(keys: PickerKeys, play: Play) => void}
   */
  show(keys, [ranks, size]) {
    [this.#keys, this.#most] = [keys, new Map(keys.most)];
    this.isRun.checked = ranks.includes("-");
    const [rank, count] = this.isRun.checked ? this.#set : [ranks, size];
    const known = this.#most.has(rank) ? rank : keys.most[0][0];
    this.#fill("radio", "rank", [...this.#most.keys()], [known]);
    this.#fillSizes(known, count);
    this.#fillRun(this.isRun.checked ? ranks.split("-") : []);
    this.clearSuits();
    this.#showNeededRows();
  }

  /** @returns {Play} */
  get #set() {
    return [this.#picked("rank")[0] ?? "", Number(this.#picked("size")[0] ?? 1)];
  }

  /** @param {string} name */
  #row(name) {
    return one(this.element, `[data-keys=${name}]`);
  }

  /** @param {string} row */
  #picked(row) {
    return inputs(this.element, `[data-keys=${row}] :checked`).map((box) => box.value);
  }

  #showNeededRows() {
    const [run, keys] = [this.isRun.checked, /** @type {PickerKeys} */ (this.#keys)];
    const ranks = this.#picked(run ? "run" : "rank");
    const suited = ranks.some((rank) => keys.suited.includes(rank));
    this.#row("rank").hidden = this.#row("size").hidden = run;
    this.#row("run").hidden = !run;
    const offered = keys.runs || run || document.activeElement === this.isRun;
    this.isRun.parentElement?.toggleAttribute("hidden", !offered);
    const wild = run && ranks.length && (this.#most.has("JK") || this.#picked("wild").length);
    this.#row("wild").parentElement?.toggleAttribute("hidden", !wild);
    this.#row("suit")?.parentElement?.toggleAttribute("hidden", !suited);
    for (const twin of all(this.element, "[data-twin]")) twin.hidden = keys.decks < 2;
  }

  /** @type {(rank: string, size: number) => void} */
  #fillSizes(rank, size) {
    const most = this.#most.get(rank) ?? 1;
    const sizes = Array.from({ length: most }, (_, n) => String(n + 1));
    this.#fill("radio", "size", sizes, [String(Math.min(size, most))]);
  }

  /** @param {string[]} spelt */
  #fillRun(spelt) {
    const ranks = spelt.map((each) => each.replace("j", ""));
    const natural = [...this.#most.keys()].filter((rank) => rank !== "JK");
    this.#fill("checkbox", "run", natural, ranks);
    this.#fillWild(ranks.filter((rank, n) => rank !== spelt[n]));
  }

  /** @param {string[]} ranks */
  #fillWild(ranks) {
    this.#fill("checkbox", "wild", this.#picked("run"), ranks);
  }

  /** @type {(type: string, row: string, values: string[], picked: string[]) => void} */
  #fill(type, row, values, picked) {
    /** @param {string} value */
    const label = (value) => (row === "size" ? `×${value}` : say("rank-letter", { rank: value }));
    const name = `${this.name}-${row}`;
    this.#row(row).replaceChildren(
      ...values.map((value) => key(type, name, value, label(value), picked.includes(value))),
    );
  }
}
