// The editor's list of special cards, and the dialog in which one is built from taps.

import {
  action,
  announce,
  button,
  fromHtml,
  inputs,
  make,
  one,
  part,
} from "../../web/common/dom.js";
import { place } from "../../web/common/place.js";
import { say } from "../../web/common/words.js";
import { call } from "../../web/engine/engine.js";

/**
 * @typedef {import("../../web/types/calls.js").SpecialCard} SpecialCard
 * @typedef {Record<string, string>} Values
 */

export class SpecialCards {
  /** The key of the card that is being edited. */
  #replaces = "";
  /** The visitor's own "goes on" pick. Another tick may override it while that is ticked. */
  #goesOn = "usual";
  #fromHtml = "";
  #place = place("editor card");

  /**
   * @param {HTMLElement} widget
   * @param {() => Values} values What the form holds.
   * @param {(changes: Values) => unknown} change
   */
  constructor(widget, values, change) {
    this.values = values;
    this.change = change;
    this.field = one(widget, "[data-kind=powers]");
    this.dialog = /** @type {HTMLDialogElement} */ (one(widget, "[data-dialog=special]"));
    this.ticks = inputs(this.dialog);
    this.add = action(this.field, "add-special");
    this.add.onclick = () => this.#open({ picks: [], key: "" });
    action(this.dialog, "close").onclick = () => this.dialog.close();
    action(this.dialog, "keep").onclick = () => this.#keep();
    this.dialog.oninput = ({ target }) => {
      if (target instanceof HTMLInputElement && target.name === "goes_on")
        this.#goesOn = target.value;
      this.#build();
    };
    this.dialog.onclose = () => this.#place.keep(null);
    if (!this.#place.left) this.#place.keep(null);
  }

  /** @type {(cards: SpecialCard[], full: boolean) => void} */
  show(cards, full) {
    this.add.disabled = full;
    part(this.field, "full").hidden = !full;
    if (JSON.stringify(cards) === this.#fromHtml) return;
    this.#fromHtml = JSON.stringify(cards);
    one(this.field, "ul").replaceChildren(...cards.map((card) => this.#row(card)));
  }

  /** Reopens the dialog if a reload interrupted it. */
  resume() {
    if (this.#place.left) this.#open(this.#place.left);
  }

  /** @param {SpecialCard} card */
  #row(card) {
    const { name: cards, picture, words, problem, caveat, removal } = card;
    const edit = button(say("script-saved-edit"), () => this.#open(card), ".quiet");
    const drop = () => {
      announce(say("script-special-removed", { cards }));
      this.#apply(removal);
    };
    const remove = button(say("script-special-remove-short"), drop, ".quiet");
    edit.ariaLabel = say("script-special-edit", { cards });
    remove.ariaLabel = say("script-special-remove", { cards });
    const row = make(
      "li",
      fromHtml("div", picture),
      make("div.buttons", edit, remove),
      make("p", words),
      problem && make("div.say.wrong", problem),
      caveat && make("div.say", caveat),
    );
    row.tabIndex = -1;
    row.toggleAttribute("data-invalid", Boolean(problem));
    return row;
  }

  /** @param {Pick<SpecialCard, "picks" | "key">} card */
  async #open({ picks, key }) {
    this.#replaces = key;
    for (const tick of this.ticks) tick.checked = tick.defaultChecked;
    for (const tick of this.ticks) tick.checked ||= picks.includes(tick.value);
    this.#goesOn = inputs(this.dialog, "[name=goes_on]:checked")[0].value;
    await this.#build();
    this.dialog.showModal();
    this.dialog.scrollTop = 0;
  }

  /** @returns {Promise<Values | null>} The changes that would add the card as it stands. */
  async #build() {
    const ticked = this.ticks.filter((tick) => tick.checked && tick.name !== "goes_on");
    const picks = [this.#goesOn, ...ticked.map((tick) => tick.value)];
    this.#place.keep({ picks, key: this.#replaces });
    const built = await call("editor.special_card", this.values(), picks, this.#replaces);
    const { words, caveat, goes_on, changes, needless } = built;
    for (const tick of this.ticks) {
      if (tick.value === goes_on) tick.checked = true;
      const hidden = needless.includes(tick.value) && tick !== document.activeElement;
      tick.closest("label")?.toggleAttribute("hidden", hidden);
    }
    const sentence = part(this.dialog, "words");
    sentence.replaceChildren(...(caveat ? [make("b", caveat), " "] : []), words);
    sentence.classList.toggle("pr-right", Boolean(changes) && !caveat);
    action(this.dialog, "keep").disabled = !changes;
    return changes;
  }

  async #keep() {
    const changes = await this.#build();
    if (!changes || !this.dialog.open) return;
    this.dialog.close();
    this.#apply(changes);
  }

  /** @param {Values} changes Moves the focus out of the list first, as that is redrawn. */
  #apply(changes) {
    this.field.focus({ preventScroll: true });
    this.change(changes);
  }
}
