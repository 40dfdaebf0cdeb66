// The form for the names, the first dealer, the rules and the length of the match.

import { action, all, inputs, onActions, one, part } from "../../web/common/dom.js";
import { tidyName } from "../../web/common/names.js";
import { place } from "../../web/common/place.js";
import { say } from "../../web/common/words.js";
import { RulesMenu } from "../../web/rules/menu.js";
import { chosen, isOn, sameRules, storable, titleOf } from "../../web/rules/rules.js";
import { emptyRound, isBegun } from "./evening.js";
import { indexOfDuplicate, limitsOf, playerCountError, refuse } from "./limits.js";
import { addEvening, openEvening, pad, removeEvening } from "./store.js";

/** @import {KeptEvening, Pad} from "./store.js" */

const USUAL_PLAYERS = 4;

/** @param {HTMLInputElement} box */
const nameIn = ({ value }) => tidyName(value);

export class PadForm {
  /** @type {"new" | "change" | null} What the visitor opened the form for. */
  purpose = null;
  /** @type {number | null} The id of the evening that the form was filled from. */
  #from = null;
  #shown = USUAL_PLAYERS;
  /** The index of the first dealer's name box. At -1, the last named player deals. */
  #dealerBox = -1;
  #place = place("pad");

  /**
   * @param {HTMLElement} widget
   * @param {() => unknown} closed
   */
  constructor(widget, closed) {
    const form = one(widget, "form");
    this.widget = widget;
    this.form = form;
    this.boxes = inputs(form, ".pr-names input");
    this.dealer = inputs(form, "[name=dealer]")[0];
    this.length = inputs(form, "[name=length]")[0];
    this.limit = inputs(form, "[name=limit]")[0];
    this.menu = new RulesMenu(form).follow(() => this.#draw(), "pad");
    const close = () => {
      this.close();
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

  /** @type {(wanted: "new" | "change") => void} Opens the form, filled from the open evening. */
  open(wanted) {
    const { siteRules } = pad.read();
    const evening = openEvening();
    if (!evening) return;
    const { id, names, seats, resting, left, dealer, lasts, target, rules } = evening;
    const hasNewRules = wanted === "new" && siteRules && !sameRules(siteRules, chosen());
    this.menu.pick(hasNewRules ? chosen() : rules);
    // While there is nothing to lose, names may be added and dropped as at the start.
    const purpose = isBegun(evening) || resting.length || left.length ? wanted : "new";
    const listed =
      purpose === "change" ? [...names.keys()] : seats.filter((each) => !left.includes(each));
    this.#fill({
      purpose,
      from: id,
      names: listed.map((player) => names[player]),
      dealer: listed.indexOf(dealer),
      length: (lasts && "lasts") || (target && "target") || "open",
      limit: String(lasts ?? target ?? this.limit.defaultValue),
    });
  }

  close() {
    this.purpose = null;
    this.#draw();
    this.#place.keep(null);
  }

  // Whether to show the form. Closes it if another tab changed the open evening.
  /** @type {(own?: KeptEvening) => boolean} */
  shouldShow(own) {
    const isOutdated = this.purpose === "change" ? own?.id !== this.#from : this.purpose && !own;
    if (isOutdated) this.close();
    return !own || Boolean(this.purpose);
  }

  /** @param {{purpose: PadForm["purpose"], from: number | null, names: string[], dealer: number, length: string, limit: string}} draft */
  #fill({ purpose, from, names, dealer, length, limit }) {
    while (this.boxes.length < names.length) this.#addBox();
    for (const [at, box] of this.boxes.entries()) box.value = names[at] ?? "";
    this.purpose = purpose;
    this.#from = from;
    this.#shown = names.length;
    this.#dealerBox = dealer;
    [this.length.value, this.limit.value] = [length, limit];
    this.#draw();
  }

  /** Adds a name box, as an evening can have more names than a round has players. */
  #addBox() {
    const [holder, at] = [one(this.form, ".pr-names"), this.boxes.length];
    holder.append(one(holder, ".pr-field").cloneNode(true));
    this.boxes = inputs(holder);
    const label = say("pad-player", { number: at + 1 });
    Object.assign(this.boxes[at], { name: `player-${at}`, placeholder: label, ariaLabel: label });
  }

  get #named() {
    return this.boxes.filter(nameIn);
  }

  #draw() {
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
    action(form, "add").hidden = part(form, "seating-note").hidden = purpose === "change";
    action(form, "cancel").hidden = !purpose;
    action(form, "save").textContent =
      purpose === "change" ? say("script-pad-save") : say("script-pad-start");
    refuse(form);
    for (const box of all(form, "[aria-invalid]")) box.ariaInvalid = null;
    this.#place.keep({
      purpose,
      from: this.#from,
      names: boxes.slice(0, this.#shown).map(({ value }) => value),
      dealer: this.#dealerBox,
      length: length.value,
      limit: limit.value,
    });
  }

  #add() {
    if (this.#shown >= limitsOf(this.widget).most)
      return this.#refuse(playerCountError(this.widget, this.#shown + 1));
    this.#shown += 1;
    this.#draw();
    this.boxes[this.#shown - 1].focus();
  }

  /** @type {(why: string, box?: HTMLElement) => false} */
  #refuse(why, box) {
    refuse(this.form, why);
    if (box) box.ariaInvalid = "true";
    return false;
  }

  /** @returns {boolean} Whether the form was valid, and so was saved. */
  #save() {
    const named = this.#named;
    const old = this.purpose === "change" ? openEvening() : undefined;
    if (old && named.length !== this.#shown) return this.#refuse(say("script-pad-same-players"));
    // Somebody may have joined in another tab meanwhile.
    const names = [...named.map(nameIn), ...(old?.names.slice(this.#shown) ?? [])];
    const miscount = old ? "" : playerCountError(this.widget, names.length);
    if (miscount) return this.#refuse(miscount);
    const twin = indexOfDuplicate(names);
    if (twin >= 0)
      return this.#refuse(say("script-pad-same-name", { name: names[twin] }), named[twin]);
    const rules = storable(this.menu.picked);
    const recounts = old && isBegun(old) && !sameRules(old.rules, rules);
    if (recounts && !confirm(say("script-pad-confirm-rules", { rules: titleOf(rules) })))
      return false;
    const [lasts, target] = ["lasts", "target"].map((kind) =>
      this.length.value === kind ? Number(this.limit.value) : null,
    );
    const dealer = named.indexOf(this.boxes[Number(this.dealer.value)]);
    const settings = { names, dealer, rules, lasts, target };
    pad.update((mine) => {
      if (old) Object.assign(openEvening(mine) ?? {}, settings);
      else start(mine, settings);
      mine.siteRules = storable(chosen());
    });
    return true;
  }
}

/**
 * Opens a new evening. The one that was open is kept, unless nothing was ever tapped on it.
 * @param {Pad} mine
 * @param {Pick<KeptEvening, "names" | "dealer" | "rules" | "lasts" | "target">} settings
 */
function start(mine, settings) {
  const last = openEvening(mine);
  if (last && !isBegun(last)) removeEvening(mine, last.id);
  const seats = [...settings.names.keys()];
  const rest = { seats, resting: [], left: [], began: Date.now(), rounds: [emptyRound(seats)] };
  mine.open = addEvening(mine, { ...settings, ...rest }).id;
}
