// Draws what the engine hands over, and moves the cards so that the eye can follow.

import { action, inputs, make, one, part } from "../common/dom.js";
import { site } from "../common/site.js";
import { chosen, house, sameRules } from "../house/rules.js";

/**
 * @typedef {{seat: number, lays: boolean, banner: string, laid: string | null}} Motion
 * @typedef {object} State As `president_site.live.table` describes the table.
 * @property {"bot" | "turn" | "give" | "swap" | "over" | "ended"} phase
 * @property {string} title
 * @property {string} rules
 * @property {string} felt
 * @property {string} hand
 * @property {string} note
 * @property {string} said
 * @property {Motion | null} move
 * @property {boolean} mustPass
 * @property {boolean} out
 * @property {boolean} canUndo
 * @property {boolean} started
 * @property {import("./saves.js").Save} save
 */

const BUTTONS = {
  bot: ["Pass", "Pick cards"],
  turn: ["Pass", "Pick cards"],
  give: ["", "Pick cards"],
  swap: ["", "Start the round"],
  over: ["Review", "Next round"],
  ended: ["Review", "New match"],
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
  const [side, main] = watching ? ["", "Fast-forward"] : BUTTONS[state.phase];
  action(table, "side").hidden = !side;
  action(table, "side").textContent = side;
  action(table, "side").ariaKeyShortcuts = state.phase === "turn" ? "P" : null;
  action(table, "main").textContent = main;
  enable(table, "side", state.phase !== "bot");
  enable(table, "main", main !== "Pick cards");
  enable(table, "hint", state.phase === "turn" || state.phase === "give");
  enable(table, "undo", state.canUndo);
  for (const name of ["log", "scores", "share", "new"]) enable(table, name, true);
  if (focus >= 0)
    (inputs(hand)[focus] ?? inputs(hand).at(-1) ?? action(table, "main")).focus({
      preventScroll: true,
    });
}

/** @type {(table: HTMLElement, state: State) => void} The engine knows only the presets' names. */
export function nameRules(table, { save, rules }) {
  const sets = [chosen(), ...house.read().saved, ...site.presets];
  const named = sets.find((each) => sameRules(each, save.start));
  one(part(table, "title"), "small").textContent = named?.name ?? rules;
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
