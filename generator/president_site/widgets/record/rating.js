// A rating is a running average of what each rated round says, which the engine works out.

import { playerRecord } from "./store.js";

const START = 1000;
/** The start counts for this many rounds. */
const DOUBT = 5;
/** Once there are this many rounds, each new one has this share. */
export const SETTLED = 40;

/** @returns {number[]} At the start and after each rated round. */
export function ratings() {
  const found = [START];
  let rating = START;
  for (const { performance } of playerRecord.read().rounds) {
    if (performance === null) continue;
    rating += (performance - rating) / Math.min(found.length + DOUBT, SETTLED);
    found.push(Math.round(rating));
  }
  return found;
}
