// Schedules when the mistakes from a player's own games come back as training questions.

import { playerRecord, updateRecord } from "./store.js";

/** The days until a mistake is asked again, by the number of right answers in a row. */
const WAITS = [0, 1, 3];
const SOON_MS = 5 * 60_000;

// A learned mistake stays in the record, so that an import can't bring it back.
/** @param {import("./store.js").Mistake} mistake */
const isUnlearned = ({ streak }) => streak < WAITS.length;

export const dueMistakes = () =>
  playerRecord.read().mistakes.filter((each) => isUnlearned(each) && each.due <= Date.now());

/**
 * Stores the outcome. Returns the days until the mistake is asked again, or undefined for never.
 * @type {(link: string, outcome: "right" | "wrong" | "dropped") => number | undefined}
 */
export function reschedule(link, outcome) {
  /** @type {number | undefined} */
  let days;
  updateRecord(({ mistakes }) => {
    const mistake = mistakes.find((each) => each.link === link);
    if (!mistake) return;
    const now = new Date();
    // Another tab may have answered it correctly just now, and that must not count twice.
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
