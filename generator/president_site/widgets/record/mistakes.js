// When a mistake from one's own games is asked again.

import { playerRecord, updateRecord } from "./store.js";

/** Days until it returns, by how often it has been right since the last miss. */
const WAITS = [0, 1, 3];
const SOON_MS = 5 * 60_000;

/** @param {import("./store.js").Mistake} mistake One that is learned stays, so no import revives it. */
const isOpen = ({ streak }) => streak < WAITS.length;

export const dueMistakes = () =>
  playerRecord.read().mistakes.filter((each) => isOpen(each) && each.due <= Date.now());

/**
 * @param {string} link
 * @param {"right" | "wrong" | "dropped"} outcome
 * @returns {number | undefined} The days until it returns, if it does.
 */
export function reschedule(link, outcome) {
  /** @type {number | undefined} */
  let days;
  updateRecord(({ mistakes }) => {
    const mistake = mistakes.find((each) => each.link === link);
    if (!mistake) return;
    const now = new Date();
    // Another tab may have had it right just now, and that must not count twice.
    const streak = mistake.streak + Number(mistake.due <= Number(now));
    mistake.streak = { right: streak, wrong: 0, dropped: WAITS.length }[outcome];
    days = WAITS[mistake.streak];
    mistake.at = Number(now);
    mistake.due = days
      ? Number(new Date(now.getFullYear(), now.getMonth(), now.getDate() + days))
      : mistake.at + SOON_MS;
  });
  return days;
}
