// Tells apart the copies of one evening, which a link or a backup may bring to this device.

import { say, series } from "../../web/common/words.js";
import { sameRules } from "../../web/rules/rules.js";
import { includes, roundsOnlyIn, startsWith } from "./store.js";

/**
 * @typedef {import("./evening.js").Evening} Evening
 * @typedef {import("./store.js").KeptEvening} KeptEvening
 * @typedef {import("./store.js").Pad} Pad
 */

/** @type {(mine: Pad, evening: Evening) => KeptEvening[]} Numbered in the order that they came. */
const copiesOf = ({ evenings }, { began }) =>
  evenings.filter((each) => began !== null && each.began === began);

/** @param {number[]} rounds */
const listed = (rounds) => ({ count: rounds.length, rounds: series(rounds.map(String)) });

/** @type {(mine: Pad, evening: KeptEvening) => string[]} Its number, and how it differs from the copy before. */
export function whichCopy(mine, evening) {
  const copies = copiesOf(mine, evening);
  if (copies.length < 2) return [];
  const at = copies.indexOf(evening);
  const rounds = at ? roundsOnlyIn(copies[at - 1], evening) : [];
  return [
    say("script-pad-copy", { copy: at + 1 }),
    rounds.length ? say("script-pad-copy-differs", { copy: at, ...listed(rounds) }) : "",
  ].filter(Boolean);
}

/** @type {(mine: Pad, theirs: Evening) => string[]} What carrying on a link would leave behind. */
export function leftBehind(mine, theirs) {
  const copies = copiesOf(mine, theirs);
  const ours = copies.find(({ id }) => id === mine.open) ?? copies.at(-1);
  if (!ours || includes(ours, theirs)) return [];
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
