// Stores every evening of the score pad, and which of them is open.

import { isText, Stored, same } from "../../web/common/storage.js";
import { isNamedRules, sameRules } from "../../web/rules/rules.js";

/** @import {NamedRules} from "../../web/common/site.js" */
/** @import {Evening} from "./evening.js" */

/**
 * @typedef {Evening & {id: number}} KeptEvening
 * @typedef {object} Pad
 * @property {number} version
 * @property {KeptEvening[]} evenings In the order that they were added.
 * @property {number} lastId Counts up, so that no two evenings ever share an id.
 * @property {number | null} open The id of the evening being played.
 * @property {NamedRules | null} siteRules The site's rules when the pad's were last picked.
 */

/** @param {KeptEvening} evening */
function isEvening({ id, names, seats, resting, left, rules, began, rounds, amended }) {
  /** @param {number[][]} lists */
  const arePlayers = (...lists) =>
    lists.every((list) => list.every((player) => Number.isInteger(player) && player in names));
  /** @param {KeptEvening["rounds"]} list */
  const areRounds = (list) =>
    list.length > 0 &&
    list.every(({ players, out, fouled, places }) => arePlayers(players, out, fouled, places));
  return (
    Number.isInteger(id) &&
    names.every(isText) &&
    arePlayers(seats, resting, left) &&
    isNamedRules(rules) &&
    (began === null || Number.isInteger(began)) &&
    areRounds(rounds) &&
    (!amended || areRounds(amended.before))
  );
}

// Upgrades version 1, which kept two evenings, in which everybody played every round.
/** @type {(old: any) => Pad} */
function fromVersion1(old) {
  const evenings = [old.previous, old.evening].flatMap((evening, at) => {
    if (!evening) return [];
    const everybody = () => [...evening.names.keys()];
    const rounds = Array.from(evening.rounds, (round) => ({ players: everybody(), ...round }));
    const added = { id: at + 1, seats: everybody(), resting: [], left: [], began: null };
    return { ...evening, ...added, rounds };
  });
  return { version: 2, evenings, lastId: 2, open: old.evening && 2, siteRules: old.siteRules };
}

export const pad = new Stored(
  "pad",
  /** @type {Pad} */ ({ version: 2, evenings: [], lastId: 0, open: null, siteRules: null }),
  ({ evenings, lastId, siteRules }) =>
    Number.isInteger(lastId) &&
    (!siteRules || isNamedRules(siteRules)) &&
    evenings.every(isEvening),
  fromVersion1,
);

export const currentEvening = ({ evenings, open } = pad.read()) =>
  evenings.find(({ id }) => id === open);

/** @param {(evening: KeptEvening) => unknown} change Applied to the open evening, and saved. */
export const edit = (change) =>
  pad.update((mine) => {
    const evening = currentEvening(mine);
    if (evening) change(evening);
  });

/** @type {typeof edit} Like `edit`, but any change also drops the Undo of a round's correction. */
export const editAndDropUndo = (change) =>
  edit((evening) => {
    const before = structuredClone(evening);
    change(evening);
    if (!same(before, evening)) delete evening.amended;
  });

/** @type {(list: unknown[], start: unknown[]) => boolean} */
export const startsWith = (list, start) => same(list.slice(0, start.length), start);

// The numbers of the rounds in `one` that `other` lacks.
/** @type {(one: Evening, other: Evening) => number[]} */
export const roundsOnlyIn = (one, other) =>
  one.rounds.flatMap(({ out, places }, at) => {
    const isInBoth = places.length
      ? same(other.rounds[at]?.places, places)
      : startsWith(other.rounds[at]?.out ?? [], out);
    return isInBoth ? [] : at + 1;
  });

// Whether `theirs` is `ours`, or an earlier state of it.
/** @type {(ours: Evening, theirs: Evening) => boolean} */
export const includesEvening = (ours, theirs) =>
  ours.began === theirs.began &&
  sameRules(ours.rules, theirs.rules) &&
  startsWith(ours.names, theirs.names) &&
  !roundsOnlyIn(theirs, ours).length;

/**
 * Adds an evening, unless a stored one already includes it.
 * @type {(mine: Pad, evening: Evening) => {id: number, isNew: boolean}}
 */
export function addEvening(mine, evening) {
  const kept = mine.evenings.find((each) => includesEvening(each, evening));
  const id = kept?.id ?? ++mine.lastId;
  if (!kept) mine.evenings.push({ ...evening, id });
  return { id, isNew: !kept };
}

/** @type {(mine: Pad, id: number) => void} */
export function removeEvening(mine, id) {
  mine.evenings = mine.evenings.filter((each) => each.id !== id);
  if (mine.open === id) mine.open = null;
}

/**
 * Adds a backup's evenings, without changing any stored one.
 * @type {(theirs: Pad) => number} How many were new.
 */
export function mergePad(theirs) {
  const before = pad.read().evenings.length;
  pad.update((mine) => {
    for (const evening of theirs.evenings) {
      const { id } = addEvening(mine, evening);
      if (!before && evening.id === theirs.open) mine.open = id;
    }
  });
  return pad.read().evenings.length - before;
}
