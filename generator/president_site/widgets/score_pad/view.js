// Draws an evening. Player buttons need no engine. The rest comes from the engine's `PadSheet`.

import { action, all, inputs, make, one, part } from "../../web/common/dom.js";
import { say, series } from "../../web/common/words.js";
import { isOn } from "../../web/rules/rules.js";
import { isOver, latest, undoable } from "./evening.js";

/** @import {Evening, PadRound, PadSheet} from "../../web/types/calls.js" */
/** @import {RoundDraft} from "./correction.js" */

/** @type {(name: string, value: number, ...label: (string | Node)[]) => HTMLElement} */
export function actionButton(name, value, ...label) {
  const button = make("button.button", { type: "button", value }, ...label);
  button.dataset.do = name;
  return button;
}

/** @type {(button: HTMLElement) => number} The `value` of an `actionButton`. */
export const numberOn = (button) => Number(button.getAttribute("value"));

/**
 * Replaces only the children that differ, so that a button under a finger stays. Focus stays too.
 * @type {(holder: HTMLElement, children: HTMLElement[]) => void}
 */
export function fill(holder, children) {
  const focused = all(holder, "button").indexOf(/** @type {any} */ (document.activeElement));
  for (const extra of [...holder.children].slice(children.length)) extra.remove();
  for (const [at, child] of children.entries()) {
    const old = holder.children[at];
    if (!old) holder.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  }
  all(holder, "button")[focused]?.focus({ preventScroll: true });
}

/** @type {(widget: HTMLElement, evening: Evening, sheet?: PadSheet) => void} */
function drawTiles(widget, evening, sheet) {
  const holder = one(widget, ".pr-players");
  const round = latest(evening);
  const dealtIn = evening.seats.filter((player) => round.players.includes(player));
  // Reuse the buttons where possible, so that the focus stays and no tap is lost.
  if (holder.childElementCount !== dealtIn.length)
    holder.replaceChildren(...dealtIn.map(() => actionButton("tap", 0, make("b"), make("small"))));
  for (const [seat, button] of all(holder, "button").entries()) {
    const player = dealtIn[seat];
    const turn = round.out.indexOf(player) + 1;
    const mark = sheet?.marks[player] ?? (turn ? say("script-pad-out", { place: turn }) : "");
    one(button, "b").textContent = evening.names[player];
    one(button, "small").textContent = mark;
    button.setAttribute("value", String(player));
    button.ariaPressed = String(Boolean(mark));
    button.ariaDisabled = String(isOver(round) || Boolean(mark && !turn));
    button.toggleAttribute("data-first", round.places[0] === player);
  }
}

// Lists a round's players by place, or else in tap order.
/** @type {(evening: Evening, round: PadRound) => string} */
const finishers = ({ names }, { out, fouled, places }) =>
  series(
    (places.length ? places : out).map((player) =>
      fouled.includes(player)
        ? say("script-pad-fouled-name", { name: names[player] })
        : names[player],
    ),
  );

/** @type {(widget: HTMLElement, evening: Evening) => void} Lists finished rounds, latest first. */
function drawRounds(widget, evening) {
  const list = /** @type {HTMLDetailsElement} */ (part(widget, "rounds"));
  const finished = evening.rounds.filter(isOver);
  const entries = (list.open ? finished : []).map((round, at) =>
    actionButton(
      "correct",
      at,
      make("b", say("round-number", { round: at + 1 })),
      make("span", finishers(evening, round)),
      round.stale ? make("small", say("script-pad-stale")) : "",
    ),
  );
  list.hidden = !finished.length;
  fill(one(list, ".pr-entries"), entries.reverse());
}

/** @type {(widget: HTMLElement, evening: Evening, draft: RoundDraft) => void} */
function drawCorrection(widget, evening, { at, was, round }) {
  const text = say("script-pad-correcting", { round: at + 1, places: finishers(evening, was) });
  one(part(widget, "correcting"), "p").textContent = text;
  const toggles = evening.seats.map((player) =>
    Object.assign(actionButton("played", player, evening.names[player]), {
      ariaPressed: String(round.players.includes(player)),
    }),
  );
  fill(part(widget, "played"), toggles);
}

/** @type {(widget: HTMLElement, evening: Evening, draft: RoundDraft | null, sheet?: PadSheet) => void} */
export function drawEvening(widget, evening, draft, sheet) {
  const { names, resting, rules, rounds } = evening;
  const round = latest(evening);
  const over = isOver(round);
  drawTiles(widget, evening, sheet);
  fill(
    part(widget, "resting"),
    resting.map((player) =>
      actionButton("deal-in", player, say("script-pad-deal-in", { name: names[player] })),
    ),
  );
  one(widget, "[data-prompt]").textContent = over
    ? say("round-is-over")
    : say("script-pad-prompt", { count: round.out.length });
  one(widget, ".pr-tick").hidden = !isOn(rules, "forbidden_finish");
  inputs(widget, "[name=fouled]")[0].disabled = over;
  const undone = draft && !round.out.length ? null : undoable(evening);
  action(widget, "undo").ariaDisabled = String(!undone);
  one(action(widget, "undo"), "small").textContent = undone && say("script-pad-undoes", undone);
  for (const name of ["next", "save-round"]) action(widget, name).ariaDisabled = String(!over);
  action(widget, "next").textContent = sheet?.over
    ? say("script-pad-play-on")
    : say("script-pad-next");
  part(widget, "sharing").hidden = !(sheet && rounds[0].places.length);
  for (const name of /** @type {const} */ (["remarks", "instructions", "totals"]))
    part(widget, name).innerHTML = sheet?.[name] ?? "";
  if (draft) drawCorrection(widget, evening, draft);
  else drawRounds(widget, evening);
}
