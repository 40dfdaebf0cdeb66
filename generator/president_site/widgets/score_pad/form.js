// The form for the names, the first dealer, the rules and the length of the match.

import { action, all, byNames, inputs, onActions, one, part } from "../../web/common/dom.js";
import { tidyName } from "../../web/common/names.js";
import { place } from "../../web/common/place.js";
import { say } from "../../web/common/words.js";
import { RulesMenu } from "../../web/rules/menu.js";
import { chosen, isOn, sameRules, storable, titleOf } from "../../web/rules/rules.js";
import { emptyRound, isBegun } from "./evening.js";
import { indexOfDuplicate, limitsOf, playerCountError, showProblem } from "./limits.js";
import { addEvening, currentEvening, pad, removeEvening } from "./store.js";

/** @import {KeptEvening, Pad} from "./store.js" */

const USUAL_PLAYERS = 4;

/** @param {HTMLInputElement} box */
const nameIn = ({ value }) => tidyName(value);

/** @param {HTMLElement} widget @param {() => unknown} closed */
export function padForm(widget, closed) {
  const form = one(widget, "form");
  const boxes = inputs(form, ".pr-names input");
  const [dealerMenu, length, limit] = byNames(form, "dealer", "length", "limit");
  const menu = new RulesMenu(form).follow(draw, "pad");
  const { restored: unfinished, keep } = place("pad");
  /**
   * What the form was opened for, the id of the evening that it was filled `from`, and the index of
   * the first dealer's name box. At -1, the last named player deals.
   * @type {{purpose: "new" | "change" | null, from: number | null, dealer: number}}
   */
  let state = { purpose: null, from: null, dealer: -1 };
  let boxCount = USUAL_PLAYERS;

  /** @type {(wanted: "new" | "change") => void} Opens the form, filled from the open evening. */
  function open(wanted) {
    const { siteRules } = pad.read();
    const evening = currentEvening();
    if (!evening) return;
    const { id, names, seats, resting, left, dealer, lasts, target, rules } = evening;
    const hasNewRules = wanted === "new" && siteRules && !sameRules(siteRules, chosen());
    menu.pick(hasNewRules ? chosen() : rules);
    // Until somebody is out or away, treat the evening as new, so names can be added or dropped.
    const purpose = isBegun(evening) || resting.length || left.length ? wanted : "new";
    const listed =
      purpose === "change" ? [...names.keys()] : seats.filter((each) => !left.includes(each));
    fill({
      purpose,
      from: id,
      names: listed.map((player) => names[player]),
      dealer: listed.indexOf(dealer),
      length: (lasts && "lasts") || (target && "target") || "open",
      limit: String(lasts ?? target ?? limit.defaultValue),
    });
  }

  function close() {
    state.purpose = null;
    draw();
    keep(null);
  }

  // Whether to show the form. Closes it if the evening that it is for is no longer open.
  /** @type {(own?: KeptEvening) => boolean} */
  function shouldShow(own) {
    const isOutdated = state.purpose === "change" ? own?.id !== state.from : state.purpose && !own;
    if (isOutdated) close();
    return !own || Boolean(state.purpose);
  }

  /** @param {typeof state & {names: string[], length: string, limit: string}} draft */
  function fill(draft) {
    const { purpose, from, dealer, names } = draft;
    while (boxes.length < names.length) addBox();
    for (const [at, box] of boxes.entries()) box.value = names[at] ?? "";
    [state, boxCount] = [{ purpose, from, dealer }, names.length];
    [length.value, limit.value] = [draft.length, draft.limit];
    draw();
  }

  /** Adds a name box, as an evening can have more names than a round has players. */
  function addBox() {
    const [holder, at] = [one(form, ".pr-names"), boxes.length];
    holder.append(one(holder, ".pr-field").cloneNode(true));
    boxes.push(inputs(holder)[at]);
    const label = say("pad-player", { number: at + 1 });
    Object.assign(boxes[at], { name: `player-${at}`, placeholder: label, ariaLabel: label });
  }

  function draw() {
    const { purpose } = state;
    for (const [at, box] of boxes.entries()) box.hidden = at >= boxCount;
    const named = boxes.filter(nameIn);
    const options = named.map((box) => new Option(nameIn(box), String(boxes.indexOf(box))));
    dealerMenu.replaceChildren(...options);
    dealerMenu.value = String(state.dealer);
    dealerMenu.value ||= options.at(-1)?.value ?? "";
    dealerMenu.disabled = !options.length;
    const scored = isOn(menu.picked, "scoring");
    part(form, "unscored").hidden = scored;
    inputs(length, "[value=target]")[0].disabled = !scored;
    if (!scored && length.value === "target") length.value = "open";
    limit.disabled = length.value === "open";
    action(form, "add").hidden = part(form, "seating-note").hidden = purpose === "change";
    action(form, "cancel").hidden = !purpose;
    action(form, "save").textContent =
      purpose === "change" ? say("script-pad-save") : say("script-pad-start");
    showProblem(form);
    for (const box of all(form, "[aria-invalid]")) box.ariaInvalid = null;
    const names = boxes.slice(0, boxCount).map(({ value }) => value);
    keep({ ...state, names, length: length.value, limit: limit.value });
  }

  function add() {
    if (boxCount >= limitsOf(widget).most) return reject(playerCountError(widget, boxCount + 1));
    boxCount += 1;
    draw();
    boxes[boxCount - 1].focus();
  }

  /** @type {(why: string, box?: HTMLElement) => false} */
  function reject(why, box) {
    showProblem(form, why);
    if (box) box.ariaInvalid = "true";
    return false;
  }

  /** @returns {boolean} Whether the form was valid, and so was saved. */
  function save() {
    const named = boxes.filter(nameIn);
    const old = state.purpose === "change" ? currentEvening() : undefined;
    if (old && named.length !== boxCount) return reject(say("script-pad-same-players"));
    // Somebody may have joined in another tab meanwhile.
    const names = [...named.map(nameIn), ...(old?.names.slice(boxCount) ?? [])];
    const miscount = old ? "" : playerCountError(widget, names.length);
    if (miscount) return reject(miscount);
    const twin = indexOfDuplicate(names);
    if (twin >= 0) return reject(say("script-pad-same-name", { name: names[twin] }), named[twin]);
    const rules = storable(menu.picked);
    const recounts = old && isBegun(old) && !sameRules(old.rules, rules);
    if (recounts && !confirm(say("script-pad-confirm-rules", { rules: titleOf(rules) })))
      return false;
    const [lasts, target] = ["lasts", "target"].map((kind) =>
      length.value === kind ? Number(limit.value) : null,
    );
    const dealer = named.indexOf(boxes[Number(dealerMenu.value)]);
    const settings = { names, dealer, rules, lasts, target };
    pad.update((mine) => {
      if (old) Object.assign(currentEvening(mine) ?? {}, settings);
      else start(mine, settings);
      mine.siteRules = storable(chosen());
    });
    return true;
  }

  function leave() {
    close();
    closed();
  }

  form.oninput = ({ target }) => {
    if (target === dealerMenu) state.dealer = Number(dealerMenu.value);
    draw();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    if (save()) leave();
  };
  form.onkeydown = (event) => {
    const at = boxes.indexOf(/** @type {HTMLInputElement} */ (event.target));
    if (at < 0 || event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    (at + 1 < boxCount ? boxes[at + 1] : dealerMenu).focus();
  };
  onActions(form, { add, cancel: leave });
  if (unfinished) fill(unfinished);
  else draw();
  return { element: form, open, close, shouldShow };
}

/**
 * Opens a new evening. The one that was open is kept, unless nothing was ever tapped on it.
 * @type {(mine: Pad, settings: Pick<KeptEvening, "names" | "dealer" | "rules" | "lasts" | "target">) => void}
 */
function start(mine, settings) {
  const last = currentEvening(mine);
  if (last && !isBegun(last)) removeEvening(mine, last.id);
  const seats = [...settings.names.keys()];
  const rest = { seats, resting: [], left: [], began: Date.now(), rounds: [emptyRound(seats)] };
  mine.open = addEvening(mine, { ...settings, ...rest }).id;
}
