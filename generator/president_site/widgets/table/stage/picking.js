// Which cards are picked.

import { all, inputs, part } from "../../../web/common/dom.js";
import { settings } from "../games/saves.js";
import { dropReading } from "./readings.js";

/** People who tap each card of a pair by habit take about this long over it. */
const HABIT_MS = 1500;

/** @param {HTMLElement} table Your cards, or the ranks while you ask for one in the swap. */
export const choices = (table) => inputs(table, ".pr-pick :enabled");

/** @param {HTMLElement} table */
export const picked = (table) =>
  choices(table).flatMap((card) => (card.checked ? [card.value] : []));

/**
 * Twins are picked one at a time.
 * @type {(table: HTMLElement, cards: string[], first?: HTMLInputElement) => void}
 */
export function pick(table, cards, first) {
  const wanted = [...cards];
  dropReading(table);
  for (const box of new Set([...(first ? [first] : []), ...choices(table)])) {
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

/**
 * A tap on one card lifts the set with it that answers, and another puts that set back. Keys go one
 * card at a time, as does any tap that builds on a sound pick made by hand.
 * @param {HTMLElement} table
 * @param {() => Record<string, string[]>} sets By card, from the engine.
 */
export function pickSetsByTap(table, sets) {
  const hand = part(table, "hand");
  /** @type {{box: HTMLInputElement, set: HTMLInputElement[], at: number} | null} */
  let lifted = null;
  let byTap = false;
  hand.addEventListener("pointerdown", () => (byTap = true));
  hand.addEventListener("keydown", () => (byTap = false));
  hand.addEventListener("change", ({ target, timeStamp }) => {
    const box = /** @type {HTMLInputElement} */ (target);
    const before = choices(table).filter((each) => each.checked !== (each === box));
    const whole =
      lifted?.set.length === before.length && lifted.set.every((it) => before.includes(it));
    const last = whole ? lifted : null;
    lifted = null;
    if (!byTap || settings.read().oneTap === false) return;
    if (last?.box === box) return pick(table, []);
    const hopeless = before.some((each) => each.closest("[data-dim]"));
    if (last && !box.checked && timeStamp - last.at < HABIT_MS) {
      [box.checked, lifted] = [true, last];
    } else if (box.checked && (last || hopeless || !before.length) && sets()[box.value]) {
      pick(table, sets()[box.value], box);
      lifted = { box, set: choices(table).filter((each) => each.checked), at: timeStamp };
    }
  });
}
