// Draws what the engine hands over, and moves the cards so that the eye can follow.

import { action, all, inputs, make, one, part } from "../common/dom.js";
import { dropReading } from "../common/readings.js";
import { say } from "../common/words.js";
import { nameOf } from "../house/rules.js";

/**
 * @typedef {import("../types/calls.js").Motion} Motion
 * @typedef {import("../types/calls.js").TableState} State
 * @typedef {{side?: string, main: string, needsCards?: boolean, passes?: boolean}} Buttons
 */

/** @type {Buttons} */
const PICKING = { main: say("label-pick"), needsCards: true };
/** @type {Record<State["phase"] | "watching", Buttons>} */
const BUTTONS = {
  bot: { passes: true, ...PICKING },
  watching: { main: say("script-table-hurry") },
  turn: { passes: true, ...PICKING },
  jump: { passes: true, ...PICKING },
  ask: { ...PICKING, main: say("label-pick-rank") },
  give: PICKING,
  swap: { main: say("script-table-start") },
  over: { side: say("script-table-review"), main: say("script-table-next-round") },
  ended: { side: say("script-table-review"), main: say("practice-new") },
};

const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} ms */
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {State} state Whether the table waits for you to pick something. */
export const isYours = ({ phase }) => ["turn", "jump", "ask", "give"].includes(phase);

/** @param {HTMLElement} table Your cards, or the ranks while you ask for one in the swap. */
const choices = (table) => inputs(table, ".pr-pick :enabled");

/** @param {HTMLElement} table */
export const picked = (table) =>
  choices(table).flatMap((card) => (card.checked ? [card.value] : []));

/** @type {(table: HTMLElement, cards: string[]) => void} Twins are picked one at a time. */
export function pick(table, cards) {
  const wanted = [...cards];
  dropReading(table);
  for (const box of choices(table)) {
    box.checked = wanted.includes(box.value);
    if (box.checked) wanted.splice(wanted.indexOf(box.value), 1);
  }
  markRuns(table);
}

/** @param {HTMLElement} table A run's button is pressed while just its cards are picked. */
export function markRuns(table) {
  const cards = picked(table).sort().join();
  for (const run of all(table, "[data-do=run]"))
    run.ariaPressed = String(run.dataset.cards?.split(" ").sort().join() === cards);
}

/** @type {(table: HTMLElement, state: State, steady: boolean) => void} `steady` is for play going on. */
export function draw(table, state, steady) {
  const hand = part(table, "hand");
  const [kept, height] = [picked(table), hand.offsetHeight];
  const stops = () => [...choices(table), ...all(table, "[data-do=run]")];
  const focus = stops().findIndex((stop) => stop.matches(":focus"));
  dropReading(table);
  for (const name of /** @type {const} */ (["title", "felt", "hand", "note"]))
    part(table, name).innerHTML = state[name];
  for (const card of inputs(hand)) card.disabled = state.phase === "ask";
  pick(table, state.picked.length ? state.picked : kept);
  // The hand keeps its height as it shrinks, so that the buttons stay under your thumb.
  hand.style.minHeight = steady ? `${height}px` : "";
  nameRules(table, state);
  table.dataset.phase = state.phase;

  const watching = state.phase === "bot" && state.out;
  const buttons = BUTTONS[watching ? "watching" : state.phase];
  const { side = buttons.passes ? state.passing : "", main, needsCards } = buttons;
  action(table, "side").hidden = !side;
  action(table, "side").textContent = side;
  action(table, "side").ariaKeyShortcuts = buttons.passes && isYours(state) ? "P" : null;
  action(table, "main").ariaKeyShortcuts = state.phase === "jump" ? "J" : null;
  action(table, "main").textContent = main;
  enable(table, "side", state.phase !== "bot");
  enable(table, "main", !needsCards);
  enable(table, "hint", isYours(state));
  enable(table, "undo", state.canUndo);
  for (const name of ["log", "scores", "share", "new"]) enable(table, name, true);
  if (focus >= 0)
    (stops()[focus] ?? choices(table).at(-1) ?? action(table, "main")).focus({
      preventScroll: true,
    });
}

/** @type {(table: HTMLElement, state: State) => void} The engine knows no names. */
export function nameRules(table, { save: { start } }) {
  one(part(table, "title"), "small").textContent = nameOf(start);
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
