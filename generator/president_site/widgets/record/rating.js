// The player's rating: a running average of the performance in each rated round.

import { playerRecord } from "./store.js";

const START = 1000;
/** The starting rating weighs as much as this many rounds. */
const START_WEIGHT = 5;
/** A new round's weight never falls below one in this many. */
export const SETTLED = 40;

/** The rating at the start, and after each rated round. @returns {number[]} */
export function ratings() {
  const found = [START];
  let rating = START;
  for (const { performance } of playerRecord.read().rounds) {
    if (performance === null) continue;
    rating += (performance - rating) / Math.min(found.length + START_WEIGHT, SETTLED);
    found.push(Math.round(rating));
  }
  return found;
}
