// The editor's list of special cards, and the dialog in which one is built from taps.

import { action, announce, button, inputs, make, one, part } from "../../web/common/dom.js";
import { place } from "../../web/common/place.js";
import { same } from "../../web/common/storage.js";
import { say } from "../../web/common/words.js";
import { call } from "../../web/engine/engine.js";

/** @import {SpecialCard} from "../../web/types/calls.js" */

/**
 * @param {HTMLElement} widget
 * @param {Pick<import("./form.js").RulesForm, "values" | "fill">} form
 * @param {() => unknown} changed Called once the form has been filled with a change.
 */
export function specialCards(widget, form, changed) {
  const field = one(widget, "[data-kind=powers]");
  const dialog = /** @type {HTMLDialogElement} */ (one(widget, "[data-dialog=special]"));
  const [ticks, add] = [inputs(dialog), action(field, "add-special")];
  const { restored, keep } = place("editor card");
  /** The key of the card that is being edited. */
  let replaces = "";
  /** What the visitor chose for "goes on". It is restored once no other tick overrides it. */
  let goesOn = "usual";
  /** @type {SpecialCard[] | undefined} */
  let listed;

  /** @param {SpecialCard} card */
  function row(card) {
    const { name: cards, picture, words, problem, caveat, removal } = card;
    const edit = button(say("script-saved-edit"), () => open(card), ".quiet");
    const drop = () => {
      announce(say("script-special-removed", { cards }));
      apply(removal);
    };
    const remove = button(say("script-special-remove-short"), drop, ".quiet");
    edit.ariaLabel = say("script-special-edit", { cards });
    remove.ariaLabel = say("script-special-remove", { cards });
    const item = make("li", { tabIndex: -1 }, make("div", { innerHTML: picture }));
    item.append(make("div.buttons", edit, remove), make("p", words));
    item.append(problem && make("div.say.wrong", problem), caveat && make("div.say", caveat));
    item.toggleAttribute("data-invalid", Boolean(problem));
    return item;
  }

  /** @param {Pick<SpecialCard, "picks" | "key">} card */
  async function open({ picks, key }) {
    replaces = key;
    for (const tick of ticks) tick.checked = tick.defaultChecked;
    for (const tick of ticks) tick.checked ||= picks.includes(tick.value);
    goesOn = inputs(dialog, "[name=goes_on]:checked")[0].value;
    await build();
    dialog.showModal();
    dialog.scrollTop = 0;
  }

  /** Returns the changes that would add the card as it stands, or null. */
  async function build() {
    const ticked = ticks.filter((tick) => tick.checked && tick.name !== "goes_on");
    const picks = [goesOn, ...ticked.map((tick) => tick.value)];
    keep({ picks, key: replaces });
    const built = await call("editor.special_card", form.values, picks, replaces);
    const { words, caveat, goes_on, changes, needless } = built;
    for (const tick of ticks) {
      if (tick.value === goes_on) tick.checked = true;
      const hidden = needless.includes(tick.value) && tick !== document.activeElement;
      tick.closest("label")?.toggleAttribute("hidden", hidden);
    }
    const sentence = part(dialog, "words");
    sentence.replaceChildren(...(caveat ? [make("b", caveat), " "] : []), words);
    sentence.classList.toggle("pr-right", Boolean(changes) && !caveat);
    action(dialog, "keep").disabled = !changes;
    return changes;
  }

  /** @param {Record<string, string>} changes */
  function apply(changes) {
    field.focus({ preventScroll: true }); // The list is redrawn, so the focus can't stay in it.
    form.fill(changes);
    changed();
  }

  add.onclick = () => open({ picks: [], key: "" });
  action(dialog, "close").onclick = () => dialog.close();
  action(dialog, "keep").onclick = async () => {
    const changes = await build();
    if (!changes || !dialog.open) return;
    dialog.close();
    apply(changes);
  };
  dialog.oninput = ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "goes_on") goesOn = target.value;
    build();
  };
  dialog.onclose = () => keep(null);
  if (!restored) keep(null);

  return {
    /** @type {(cards: SpecialCard[], full: boolean) => void} */
    show(cards, full) {
      add.disabled = full;
      part(field, "full").hidden = !full;
      if (!same(cards, listed)) one(field, "ul").replaceChildren(...cards.map(row));
      listed = cards;
    },
    /** Reopens the dialog if a reload interrupted it. */
    resume: () => restored && open(restored),
  };
}
