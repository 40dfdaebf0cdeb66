// What is remembered of finished rounds. Every list is oldest first, and has a limit.

import { isRecordOf, Stored } from "../common/storage.js";

/**
 * @typedef {import("../types/calls.js").Save} Save
 * @typedef {object} Round A match's seed and its number there tell it from any other.
 * @property {number} seed
 * @property {number} round
 * @property {number} at
 * @property {number | null} performance Null if the round is not rated.
 * @property {string[]} lessons One for each mistake.
 * @typedef {{at: number, places: number[], save: Save, daily?: boolean}} Match
 * @typedef {{link: string, at: number, due: number, streak: number}} Mistake `at` is its last change.
 * @typedef {{place: number, players: number, dealt: number, helped: boolean, marks: string}} Day
 * @typedef {object} History
 * @property {number} version
 * @property {Round[]} rounds
 * @property {Match[]} matches
 * @property {Mistake[]} mistakes
 * @property {Record<string, Day>} days Each daily deal that was finished, by its date.
 * @property {{day: string, save: Save} | null} daily The last one that was begun.
 */

const [ROUNDS, DAYS] = [500, 730];
const MATCHES = { count: 20, characters: 300_000 };
const MISTAKES = { count: 100, characters: 100_000 };

/** @type {(...values: unknown[]) => boolean} */
const numbers = (...values) => values.every(Number.isFinite);
/** @param {any} save */
const isSave = (save) =>
  numbers(save.seed) && isRecordOf(save.start.rules, (text) => typeof text === "string");

export const playerRecord = new Stored(
  "record",
  /** @type {History} */ ({
    version: 1,
    rounds: [],
    matches: [],
    mistakes: [],
    days: {},
    daily: null,
  }),
  /** @param {History} value */
  ({ rounds, matches, mistakes, days, daily }) =>
    rounds.every((it) => numbers(it.seed, it.round, it.at, it.performance ?? 0)) &&
    rounds.every((it) => Array.isArray(it.lessons)) &&
    matches.every((it) => numbers(it.at, ...it.places) && isSave(it.save)) &&
    mistakes.every((it) => numbers(it.at, it.due, it.streak) && typeof it.link === "string") &&
    isRecordOf(
      days,
      (it) => numbers(it.place, it.players, it.dealt) && /^[glm]*$/.test(it.marks),
    ) &&
    (daily === null || isSave(daily.save)),
);

/** @type {(one: {seed: number, round: number}, other: {seed: number, round: number}) => boolean} */
export const sameRound = (one, other) => one.seed === other.seed && one.round === other.round;

/** @type {<T extends {at: number}>(items: T[], most: {count: number, characters?: number}) => T[]} */
function latest(items, { count, characters = Infinity }) {
  let used = 0;
  const newestFirst = items.toSorted((a, b) => a.at - b.at).toReversed();
  const fitting = newestFirst.slice(0, count).filter((item) => {
    used += JSON.stringify(item).length;
    return used <= characters;
  });
  return fitting.toReversed();
}

/** @param {(mine: History) => unknown} change What it adds may push the oldest out. */
export function updateRecord(change) {
  playerRecord.update((mine) => {
    change(mine);
    mine.rounds = latest(mine.rounds, { count: ROUNDS });
    mine.matches = latest(mine.matches, MATCHES);
    mine.mistakes = latest(mine.mistakes, MISTAKES);
    mine.days = Object.fromEntries(Object.entries(mine.days).sort().slice(-DAYS));
  });
}

/** @type {<T extends {at: number}>(items: T[], keyOf: (item: T) => unknown) => T[]} */
const laterOfEach = (items, keyOf) => [
  ...new Map(items.toSorted((a, b) => a.at - b.at).map((item) => [keyOf(item), item])).values(),
];

/** @param {History} theirs @returns {number} The rounds that were new here. */
export function mergeRecord(theirs) {
  const here = playerRecord.read().rounds;
  /** @param {Round} round */
  const isNew = (round) => !here.some((own) => sameRound(own, round));
  updateRecord((mine) => {
    mine.rounds = [...mine.rounds, ...theirs.rounds.filter(isNew)];
    mine.matches = laterOfEach([...theirs.matches, ...mine.matches], (it) => it.save.seed);
    mine.mistakes = laterOfEach([...theirs.mistakes, ...mine.mistakes], (it) => it.link);
    mine.days = { ...theirs.days, ...mine.days };
    if (theirs.daily && theirs.daily.day > (mine.daily?.day ?? "")) mine.daily = theirs.daily;
  });
  return playerRecord.read().rounds.filter(isNew).length;
}
