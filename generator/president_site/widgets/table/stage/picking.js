// Reads and sets which cards in the hand are picked.

import { all, inputs, part } from "../../../web/common/dom.js";
import { settings } from "../games/saves.js";
import { cancelReading } from "./readings.js";

/** Some people tap both cards of a pair by habit. Within this time, that doesn't unpick one. */
const SECOND_TAP_MS = 1500;

// The inputs that can be picked: your cards, or the ranks while you ask in the swap.
/** @param {HTMLElement} table */
export const choices = (table) => inputs(table, ".pr-pick :enabled");

/** @param {HTMLElement} table */
export const picked = (table) =>
  choices(table).flatMap((card) => (card.checked ? [card.value] : []));

// Picks exactly `cards`. Of two identical cards, the checkbox `first` is preferred.
/** @type {(table: HTMLElement, cards: string[], first?: HTMLInputElement) => void} */
export function pick(table, cards, first) {
  const wanted = [...cards];
  cancelReading(table);
  for (const box of new Set([...(first ? [first] : []), ...choices(table)])) {
    box.checked = wanted.includes(box.value);
    if (box.checked) wanted.splice(wanted.indexOf(box.value), 1);
  }
  markRuns(table);
}

// Shows a run's button as pressed while exactly its cards are picked.
/** @param {HTMLElement} table */
export function markRuns(table) {
  const cards = picked(table).sort().join();
  for (const run of all(table, "[data-do=run]"))
    run.ariaPressed = String(run.dataset.cards?.split(" ").sort().join() === cards);
}

/**
 * Makes a tap on a card pick its whole set (both nines, on a pair), and a second tap unpick it. The
 * keyboard picks single cards. So does a tap once playable cards have been picked singly.
 * @param {HTMLElement} table
 * @param {() => Record<string, string[]>} sets The set for each card, from the engine.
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
    const hasDimmedCard = before.some((each) => each.closest("[data-dim]"));
    if (last && !box.checked && timeStamp - last.at < SECOND_TAP_MS) {
      [box.checked, lifted] = [true, last];
    } else if (box.checked && (last || hasDimmedCard || !before.length) && sets()[box.value]) {
      pick(table, sets()[box.value], box);
      lifted = { box, set: choices(table).filter((each) => each.checked), at: timeStamp };
    }
  });
}
