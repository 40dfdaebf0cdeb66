// Draws what the engine hands over, and moves the cards so that the eye can follow.

import { action, inputs, make, one, part } from "../common/dom.js";
import { site } from "../common/site.js";
import { say } from "../common/words.js";
import { chosen, house, sameRules, titleOf } from "../house/rules.js";

/**
 * @typedef {import("../types/calls.js").Motion} Motion
 * @typedef {import("../types/calls.js").TableState} State
 * @typedef {{side?: string, main: string, needsCards?: boolean}} Buttons
 */

/** @type {Buttons} */
const PICKING = { main: say("label-pick"), needsCards: true };
/** @type {Record<State["phase"] | "watching", Buttons>} */
const BUTTONS = {
  bot: { side: say("label-pass"), ...PICKING },
  watching: { main: say("script-table-hurry") },
  turn: { side: say("label-pass"), ...PICKING },
  give: PICKING,
  swap: { main: say("script-table-start") },
  over: { side: say("script-table-review"), main: say("script-table-next-round") },
  ended: { side: say("script-table-review"), main: say("practice-new") },
};

const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} ms */
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {HTMLElement} table */
export const picked = (table) => inputs(part(table, "hand"), ":checked").map((card) => card.value);

/** @type {(table: HTMLElement, cards: string[]) => void} Twins are picked one at a time. */
export function pick(table, cards) {
  const wanted = [...cards];
  for (const box of inputs(part(table, "hand"))) {
    box.checked = wanted.includes(box.value);
    if (box.checked) wanted.splice(wanted.indexOf(box.value), 1);
  }
}

/** @type {(table: HTMLElement, state: State) => void} */
export function draw(table, state) {
  const hand = part(table, "hand");
  const [kept, height] = [picked(table), hand.offsetHeight];
  const focus = inputs(hand).findIndex((box) => box.matches(":focus"));
  for (const name of /** @type {const} */ (["title", "felt", "hand", "note"]))
    part(table, name).innerHTML = state[name];
  pick(table, kept);
  // The hand keeps its height as it shrinks, so that the buttons stay under your thumb.
  hand.style.minHeight = state.move ? `${height}px` : "";
  nameRules(table, state);
  table.dataset.phase = state.phase;

  const watching = state.phase === "bot" && state.out;
  const { side = "", main, needsCards } = BUTTONS[watching ? "watching" : state.phase];
  action(table, "side").hidden = !side;
  action(table, "side").textContent = side;
  action(table, "side").ariaKeyShortcuts = state.phase === "turn" ? "P" : null;
  action(table, "main").textContent = main;
  enable(table, "side", state.phase !== "bot");
  enable(table, "main", !needsCards);
  enable(table, "hint", state.phase === "turn" || state.phase === "give");
  enable(table, "undo", state.canUndo);
  for (const name of ["log", "scores", "share", "new"]) enable(table, name, true);
  if (focus >= 0)
    (inputs(hand)[focus] ?? inputs(hand).at(-1) ?? action(table, "main")).focus({
      preventScroll: true,
    });
}

/** @type {(table: HTMLElement, state: State) => void} The engine knows no names. */
export function nameRules(table, { save: { start } }) {
  const sets = [chosen(), ...house.read().saved, ...site.presets];
  const named = sets.find((each) => sameRules(each, start));
  one(part(table, "title"), "small").textContent = titleOf(
    named ?? { name: "", rules: start.rules },
  );
}

/** @type {(table: HTMLElement, name: string, on: boolean) => void} Unlike `disabled`, this keeps focus. */
export function enable(table, name, on) {
  Object.assign(action(table, name), { disabled: false, ariaDisabled: String(!on) });
}

/** @type {(table: HTMLElement, move: Motion, ms: number) => void} */
export function layCards(table, { seat, lays }, ms) {
  const cards = table.querySelector(".pr-pile .pr-cards");
  if (!lays || !cards || still.matches) return;
  const from = (
    table.querySelector(`[data-seat="${seat}"]`) ?? part(table, "hand")
  ).getBoundingClientRect();
  const to = cards.getBoundingClientRect();
  const [x, y] = [from.x + from.width / 2 - to.x - to.width / 2, from.y - to.y];
  cards.animate(
    { transform: [`translate(${x}px, ${y}px) scale(.5)`, "none"] },
    { duration: ms, easing: "ease-out" },
  );
}

/** @type {(table: HTMLElement, ms: number) => Promise<unknown>} */
export function sweep(table, ms) {
  const away = {
    opacity: [1, 0],
    transform: ["none", still.matches ? "none" : "translateX(130px) rotate(12deg)"],
  };
  one(table, ".pr-pile").animate(away, { duration: ms, easing: "ease-in", fill: "forwards" });
  return wait(ms);
}

/** @type {(table: HTMLElement, text: string) => void} Shown over the felt for a moment. */
export function shout(table, text) {
  table.querySelector(".pr-middle")?.append(make("span.banner", text));
}
