// The editor's fields. They hold what was entered, and show what the engine makes of it.

import { action, all, announce, inputs, one, part } from "../../web/common/dom.js";
import { goTo } from "../../web/common/input.js";
import { showText } from "../../web/common/notice.js";
import { place } from "../../web/common/place.js";
import { notes, points, titles } from "./boxes.js";
import { rankList, suitOrder } from "./ranks.js";
import { specialCards } from "./specials.js";

/** @import {Draft, OptionView} from "../../web/types/calls.js" */

// Sets up each kind of field that has several controls, and returns a function that redraws it.
/** @type {Record<string, (field: HTMLElement) => () => void>} */
const COMPOUNDS = { ranks: rankList, suits: suitOrder, titles, points, notes };

export class RulesForm {
  problem = "";
  /** @type {Set<Element>} The error messages that are within the window. */
  #inSight = new Set();

  /** @param {HTMLElement} widget @param {() => unknown} changed */
  constructor(widget, changed) {
    const form = one(widget, "form");
    this.form = form;
    this.controls = inputs(form, "[data-field] [name]");
    this.nameBox = inputs(form, "[name=name]")[0];
    this.redrawByField = new Map(
      all(form, "[data-kind]").map((each) => [
        each.dataset.field,
        COMPOUNDS[each.dataset.kind ?? ""]?.(each),
      ]),
    );
    /** Each menu's full list of options. Unwanted ones are removed, as Safari ignores `hidden`. */
    this.menus = new Map(
      all(form, "[data-field] select[name]").map((m) => [m, inputs(m, "option")]),
    );
    this.specials = specialCards(widget, this, changed);
    // An error is shown beside its field, and also by the buttons while no error is on screen.
    this.watcher = new IntersectionObserver(
      (seen) => {
        for (const { target, isIntersecting } of seen)
          if (isIntersecting) this.#inSight.add(target);
          else this.#inSight.delete(target);
        part(form, "far-fault").hidden = !this.problem || this.#inSight.size > 0;
      },
      { rootMargin: "-48px 0px -72px", threshold: 0.6 },
    );
    action(form, "fault").onclick = () => this.goToFault();
    for (const field of all(form, "[data-field]")) field.addEventListener("input", changed);
    rememberFolds(all(form, "details"));
  }

  /** @returns {Record<string, string>} */
  get values() {
    return Object.fromEntries(this.controls.map(({ name, value }) => [name, value]));
  }

  /** @param {Record<string, string>} earlier */
  changedSince(earlier) {
    return this.controls.filter(({ name, value }) => value !== earlier[name]).map((it) => it.name);
  }

  /** @param {Record<string, string>} values */
  fill(values) {
    for (const control of this.controls.filter(({ name }) => name in values)) {
      this.#setMenuItems(control, []);
      control.value = values[control.name];
      this.redrawByField.get(control.name)?.();
    }
  }

  /** @param {Draft} draft Shows its sentences and errors, and leaves every value as typed. */
  show({ options, sections, specials, specials_full, faults }) {
    for (const [name, view] of Object.entries(options)) this.#showOption(this.#field(name), view);
    for (const chips of all(this.form, "[data-changes]"))
      chips.innerHTML = sections[chips.dataset.changes ?? ""];
    this.#showFaults(faults);
    this.specials.show(specials, specials_full);
    this.watcher.disconnect();
    this.#inSight.clear();
    for (const reason of all(this.form, "[data-field] .pr-wrong:not([hidden])"))
      this.watcher.observe(reason);
    if (!this.problem) part(this.form, "far-fault").hidden = true;
  }

  goToFault() {
    const field = one(this.form, "[data-first-fault]");
    if (field) goTo(one(field, "[data-invalid]") ?? field);
  }

  /** @param {string} name */
  #field = (name) => one(this.form, `[data-field=${name}]`);

  /** @type {(field: HTMLElement, view: OptionView) => void} Never hides what has the focus. */
  #showOption(field, { applies, idle, sentence, before, needless }) {
    field.hidden = !applies && !field.contains(document.activeElement);
    field.toggleAttribute("data-idle", idle);
    one(field, "[data-sentence]").textContent = sentence;
    showText(one(field, ".pr-before"), before);
    this.#setMenuItems(inputs(field, "[name]")[0], needless);
    for (const label of all(field, ".pr-keys label"))
      label.hidden = needless.includes(inputs(label)[0].value) && !label.matches(":focus-within");
  }

  /** @type {(control: HTMLInputElement, needless: string[]) => void} Leaves out `needless`. */
  #setMenuItems(control, needless) {
    const { value, children } = control;
    const kept = this.menus
      .get(control)
      ?.filter((option) => option.value === value || !needless.includes(option.value));
    if (!kept || (kept.length === children.length && kept.every((it, n) => it === children[n])))
      return;
    control.replaceChildren(...kept);
    control.value = value;
  }

  /** @param {Draft["faults"]} faults */
  #showFaults(faults) {
    for (const field of all(this.form, "[data-field]")) {
      const fault = faults.find((each) => each.field === field.dataset.field);
      const shown = fault ?? faults.find((each) => each.opposed === field.dataset.field);
      field.toggleAttribute("data-first-fault", Boolean(fault) && fault === faults[0]);
      if (field.dataset.kind === "powers") continue; // Each card has its own reason.
      const boxes = all(field, ".pr-boxes :is(input, textarea)");
      const whole = field.dataset.kind ? field : one(field, "[name]");
      const culprit = fault && (boxes[fault.box] ?? whole);
      for (const each of [whole, ...boxes]) {
        each.toggleAttribute("data-invalid", each === culprit);
        if (each !== field) each.ariaInvalid = String(each === culprit);
      }
      const reason = showText(one(field, "[data-reason]"), shown?.problem);
      const box = fault && boxes[fault.box];
      if (box && field.dataset.kind !== "points") box.closest(".pr-field")?.after(reason);
      else if (boxes.length) one(field, "[data-sentence]").before(reason);
    }
    const problem = faults[0]?.problem ?? "";
    if (problem && problem !== this.problem) announce(problem);
    this.problem = problem;
    one(this.form, "[data-problem]").textContent = problem;
  }
}

/** @param {HTMLElement[]} folds Keeps the same ones open after a reload or Back. */
function rememberFolds(folds) {
  const { restored, keep } = place("editor folds");
  const remember = () => keep(folds.map((fold) => fold.hasAttribute("open")));
  for (const [index, fold] of folds.entries()) {
    fold.toggleAttribute("open", Boolean(restored?.[index]));
    fold.addEventListener("toggle", remember);
  }
  remember();
}
