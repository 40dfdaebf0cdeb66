// Draws an evening: the taps by themselves, and the rest from the engine's sheet.

import { action, all, inputs, make, one, part } from "../common/dom.js";
import { say } from "../common/words.js";
import { isOn } from "../house/rules.js";
import { isRoundOver, latest, roundsBegun } from "./store.js";

/**
 * @typedef {import("../types/calls.js").Evening} Evening
 * @typedef {import("../types/calls.js").Sheet} Sheet
 */

/** @param {number} player */
function tile(player) {
  const button = make("button.button", make("b"), make("small"));
  button.dataset.do = "tap";
  return Object.assign(button, { type: "button", value: player });
}

/** @type {(widget: HTMLElement, evening: Evening, sheet?: Sheet) => void} */
function drawPlayers(widget, evening, sheet) {
  const holder = one(widget, ".pr-players");
  const { out, places } = latest(evening);
  // The buttons stay, so that focus does.
  if (holder.childElementCount !== evening.names.length)
    holder.replaceChildren(...evening.names.map((_, player) => tile(player)));
  for (const [player, button] of all(holder, "button").entries()) {
    const turn = out.indexOf(player) + 1;
    const mark = sheet?.marks[player] ?? (turn ? say("script-pad-out", { place: turn }) : "");
    one(button, "b").textContent = evening.names[player];
    one(button, "small").textContent = mark;
    button.ariaPressed = String(Boolean(mark));
    button.ariaDisabled = String(isRoundOver(evening) || Boolean(mark && !turn));
    button.toggleAttribute("data-first", places[0] === player);
  }
}

/** @type {(widget: HTMLElement, evening: Evening, sheet?: Sheet) => void} */
export function drawEvening(widget, evening, sheet) {
  const [isOver, count] = [isRoundOver(evening), latest(evening).out.length];
  const begun = roundsBegun(evening);
  drawPlayers(widget, evening, sheet);
  one(widget, "[data-prompt]").textContent = isOver
    ? say("round-is-over")
    : say("script-pad-prompt", { count });
  one(widget, ".pr-tick").hidden = !isOn(evening.rules, "forbidden_finish");
  inputs(widget, "[name=fouled]")[0].disabled = isOver;
  action(widget, "undo").ariaDisabled = String(!begun);
  action(widget, "next").ariaDisabled = String(!isOver);
  action(widget, "next").textContent = sheet?.over
    ? say("script-pad-play-on")
    : say("script-pad-next");
  action(widget, "undo-round").hidden = !begun;
  action(widget, "undo-round").textContent = say("script-pad-undo-round", { round: begun });
  part(widget, "sharing").hidden = !(sheet && evening.rounds[0].places.length);
  for (const name of /** @type {const} */ (["remarks", "briefing", "totals"]))
    part(widget, name).innerHTML = sheet?.[name] ?? "";
}
