// The form for the names, the first dealer, the rules and the length of the match.

import { action, all, inputs, onActions, one, part } from "../common/dom.js";
import { tidyName } from "../common/names.js";
import { place } from "../common/place.js";
import { say } from "../common/words.js";
import { RulesMenu } from "../house/menu.js";
import { chosen, isOn, sameRules, storable, titleOf } from "../house/rules.js";
import { emptyRound, pad, replace, roundsBegun } from "./store.js";

const USUAL_PLAYERS = 4;

/** @param {HTMLInputElement} box */
const nameIn = ({ value }) => tidyName(value);

export class PadForm {
  /** @type {"new" | "change" | null} What the visitor opened it for. */
  purpose = null;
  #shown = USUAL_PLAYERS;
  /** The box with the first dealer's name. Until one is picked, it is the last name. */
  #dealerBox = -1;
  #place = place("pad");

  /**
   * @param {HTMLElement} form
   * @param {() => unknown} closed
   */
  constructor(form, closed) {
    this.form = form;
    this.boxes = inputs(form, ".pr-names input");
    this.dealer = inputs(form, "[name=dealer]")[0];
    this.length = inputs(form, "[name=length]")[0];
    this.limit = inputs(form, "[name=limit]")[0];
    this.menu = new RulesMenu(form).follow(() => this.#draw(), "pad");
    const close = () => {
      this.purpose = null;
      this.#place.keep(null);
      closed();
    };
    form.oninput = ({ target }) => {
      if (target === this.dealer) this.#dealerBox = Number(this.dealer.value);
      this.#draw();
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      if (this.#save()) close();
    };
    form.onkeydown = (event) => {
      const at = this.boxes.indexOf(/** @type {HTMLInputElement} */ (event.target));
      if (at < 0 || event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      (at + 1 < this.#shown ? this.boxes[at + 1] : this.dealer).focus();
    };
    onActions(form, { add: () => this.#add(), cancel: close });
    if (this.#place.left) this.#fill(this.#place.left);
    else this.#draw();
  }

  /** @param {"new" | "change"} purpose Either way, it starts as the evening that there is. */
  open(purpose) {
    const { evening, siteRules } = pad.read();
    if (!evening) return;
    const { names, dealer, lasts, target, rules } = evening;
    const hasNewRules = purpose === "new" && siteRules && !sameRules(siteRules, chosen());
    this.menu.pick(hasNewRules ? chosen() : rules);
    this.#fill({
      purpose: roundsBegun(evening) ? purpose : "new",
      names,
      dealer,
      length: (lasts && "lasts") || (target && "target") || "open",
      limit: String(lasts ?? target ?? this.limit.defaultValue),
    });
  }

  /** @param {{purpose: PadForm["purpose"], names: string[], dealer: number, length: string, limit: string}} draft */
  #fill({ purpose, names, dealer, length, limit }) {
    for (const [at, box] of this.boxes.entries()) box.value = names[at] ?? "";
    [this.purpose, this.#shown, this.#dealerBox] = [purpose, names.length, dealer];
    [this.length.value, this.limit.value] = [length, limit];
    this.#draw();
  }

  get #named() {
    return this.boxes.filter(nameIn);
  }

  #draw() {
    if (!pad.read().evening) this.purpose = null;
    const { form, boxes, dealer, length, limit, purpose } = this;
    for (const [at, box] of boxes.entries()) box.hidden = at >= this.#shown;
    const options = this.#named.map((box) => new Option(nameIn(box), String(boxes.indexOf(box))));
    dealer.replaceChildren(...options);
    dealer.value = String(this.#dealerBox);
    dealer.value ||= options.at(-1)?.value ?? "";
    dealer.disabled = !options.length;
    const scored = isOn(this.menu.picked, "scoring");
    part(form, "unscored").hidden = scored;
    inputs(length, "[value=target]")[0].disabled = !scored;
    if (!scored && length.value === "target") length.value = "open";
    limit.disabled = length.value === "open";
    action(form, "add").hidden = purpose === "change";
    action(form, "cancel").hidden = !purpose;
    action(form, "save").textContent =
      purpose === "change" ? say("script-pad-save") : say("script-pad-start");
    one(form, "[role=alert]").hidden = true;
    for (const box of all(form, "[aria-invalid]")) box.ariaInvalid = null;
    this.#place.keep({
      purpose,
      names: boxes.slice(0, this.#shown).map(({ value }) => value),
      dealer: this.#dealerBox,
      length: length.value,
      limit: limit.value,
    });
  }

  #add() {
    if (this.#shown === this.boxes.length) return this.#refuseCount(this.#shown + 1);
    this.#shown += 1;
    this.#draw();
    this.boxes[this.#shown - 1].focus();
  }

  get #least() {
    return Number(one(this.form, ".pr-names").dataset.least);
  }

  /** @param {number} players */
  #refuseCount = (players) =>
    this.#refuse(
      say("wrong-player-count", { least: this.#least, most: this.boxes.length, players }),
    );

  /** @type {(why: string, box?: HTMLElement) => false} */
  #refuse(why, box) {
    const alert = Object.assign(one(this.form, "[role=alert]"), {
      textContent: why,
      hidden: false,
    });
    if (box) box.ariaInvalid = "true";
    alert.scrollIntoView({ block: "center" });
    return false;
  }

  /** @returns {boolean} Whether the form was in order. */
  #save() {
    const named = this.#named;
    const names = named.map(nameIn);
    const old = this.purpose === "change" ? pad.read().evening : null;
    if (old && names.length !== old.names.length)
      return this.#refuse(say("script-pad-same-players"));
    if (names.length < this.#least) return this.#refuseCount(names.length);
    const keys = names.map((name) => name.toLowerCase());
    const twin = keys.findIndex((key, at) => keys.indexOf(key) < at);
    if (twin >= 0)
      return this.#refuse(say("script-pad-same-name", { name: names[twin] }), named[twin]);
    const rules = storable(this.menu.picked);
    const recounts = old && !sameRules(old.rules, rules);
    if (recounts && !confirm(say("script-pad-confirm-rules", { rules: titleOf(rules) })))
      return false;
    const [lasts, target] = ["lasts", "target"].map((kind) =>
      this.length.value === kind ? Number(this.limit.value) : null,
    );
    const dealer = named.indexOf(this.boxes[Number(this.dealer.value)]);
    const rounds = old?.rounds ?? [emptyRound()];
    replace({ names, dealer, rules, lasts, target, rounds }, recounts ?? true);
    return true;
  }
}
