// Describes how copies of one evening differ. A link or a backup can bring a second copy.

import { say, series } from "../../web/common/words.js";
import { sameRules } from "../../web/rules/rules.js";
import { includesEvening, roundsOnlyIn, startsWith } from "./store.js";

/** @import {Evening} from "./evening.js" */
/** @import {KeptEvening, Pad} from "./store.js" */

/** @type {(mine: Pad, evening: Evening) => KeptEvening[]} The stored copies, oldest first. */
const copiesOf = ({ evenings }, { began }) =>
  evenings.filter((each) => began !== null && each.began === began);

/** @param {number[]} rounds */
const listed = (rounds) => ({ count: rounds.length, rounds: series(rounds.map(String)) });

// Says which copy this is, and how it differs from the one before.
/** @type {(mine: Pad, evening: KeptEvening) => string[]} */
export function describeCopy(mine, evening) {
  const copies = copiesOf(mine, evening);
  if (copies.length < 2) return [];
  const at = copies.indexOf(evening);
  const rounds = at ? roundsOnlyIn(copies[at - 1], evening) : [];
  return [
    say("script-pad-copy", { copy: at + 1 }),
    rounds.length ? say("script-pad-copy-differs", { copy: at, ...listed(rounds) }) : "",
  ].filter(Boolean);
}

// Says what the stored copy has that a link's evening lacks.
/** @type {(mine: Pad, theirs: Evening) => string[]} */
export function describeMissing(mine, theirs) {
  const copies = copiesOf(mine, theirs);
  const ours = copies.find(({ id }) => id === mine.open) ?? copies.at(-1);
  if (!ours || includesEvening(ours, theirs)) return [];
  const rounds = roundsOnlyIn(ours, theirs);
  const hasSameSettings =
    startsWith(theirs.names, ours.names) &&
    sameRules(ours.rules, theirs.rules) &&
    ours.lasts === theirs.lasts &&
    ours.target === theirs.target;
  return [
    rounds.length ? say("script-pad-own-differs", listed(rounds)) : "",
    hasSameSettings ? "" : say("script-pad-own-settings-differ"),
    say("script-pad-own-stays", { copy: copies.indexOf(ours) + 1 }),
  ].filter(Boolean);
}
