// What the editor asks about rules. The build has answered for the presets, and the engine, which
// loads behind the form, answers for everything else.

import { announce } from "../../web/common/dom.js";
import { site } from "../../web/common/site.js";
import { say } from "../../web/common/words.js";
import { call, ready } from "../../web/engine/engine.js";
import { presetIndex } from "../../web/rules/menu.js";

/**
 * @typedef {import("../../web/common/site.js").NamedRules} NamedRules
 * @typedef {import("../../web/types/calls.js").Draft} Draft
 * @typedef {Record<string, string>} Values
 */

export class Answers {
  isUp = false;
  #prepared;

  /**
   * @param {HTMLElement} widget
   * @param {{values: Values, draft: Draft}[]} prepared For each of the site's presets.
   */
  constructor(widget, prepared) {
    this.#prepared = prepared.map((each, n) => ({ ...each, base: site.presets[n].rules.preset }));
    /** Await this before any call, since a call by itself fails for good if the download does. */
    this.up = this.#start(widget);
  }

  /** @param {HTMLElement} widget */
  async #start(widget) {
    await ready(widget);
    // The first call is slow, as it imports the editor. A failure will show again in the next.
    await call("editor.values", site.presets[site.opening].rules).catch(() => {});
    this.isUp = true;
  }

  /** @param {Element} pressed Shows that it is waiting, until the engine is up. */
  async waitAt(pressed) {
    if (this.isUp) return;
    pressed.ariaBusy = "true";
    announce(say("frame-loading"));
    await this.up;
    pressed.ariaBusy = null;
  }

  /**
   * Rules are spelt as a preset and its changes, so the form can be filled before they are checked.
   * @type {(set: NamedRules, fits: (values: Values) => boolean) => Promise<Values>}
   */
  async values({ rules }, fits) {
    const { preset, ...changes } = rules;
    const base = this.#of({ name: "", rules: { preset } });
    if (!this.isUp && base && fits(changes)) {
      const values = { ...base.values, ...changes };
      return { ...values, points: values.points.replaceAll(" ", "\n") }; // A line for each box.
    }
    await this.up;
    return call("editor.values", rules);
  }

  /** @type {(values: Values, base: string) => Draft | undefined} Finished with no name. */
  prepared(values, base) {
    return this.#prepared.find(
      (each) =>
        each.base === base &&
        Object.entries(each.values).every(([name, text]) => values[name] === text),
    )?.draft;
  }

  /**
   * A nearby preset's draft. It only lays the form out, and its words must not be shown.
   * @type {(values: Values, from: NamedRules) => Draft}
   */
  outline(values, from) {
    const base = { name: "", rules: { preset: from.rules.preset } };
    const near = this.#of(from) ?? this.#of(base) ?? this.#prepared[site.opening];
    const draft = structuredClone(near.draft);
    for (const [name, view] of Object.entries(draft.options))
      view.applies ||= values[name] !== near.values[name];
    return draft;
  }

  /** @param {NamedRules} set */
  #of = (set) => this.#prepared[presetIndex(set)];
}
