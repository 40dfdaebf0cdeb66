// What is remembered of finished rounds. Every list is oldest first, and has a limit.

import { isRecordOf, Stored } from "../../web/common/storage.js";
import { isFurther, isListOf, isSave, isText, replacing } from "../table/games/saved-game.js";
import { day, isDate } from "./calendar.js";

/**
 * @typedef {import("../table/games/saved-game.js").Save} Save
 * @typedef {object} Round A match's seed and its number there tell it from any other.
 * @property {number} seed
 * @property {number} round
 * @property {number} at
 * @property {number | null} performance Null if the round is not rated.
 * @property {string[]} lessons One for each mistake.
 * @typedef {{at: number, places: number[], save: Save, daily?: boolean}} Match
 * @typedef {{link: string, at: number, due: number, streak: number}} Mistake `at` is its last change.
 * @typedef {{day: string, save: Save, late?: boolean}} Daily A `late` one was begun after its day.
 * @typedef {{place: number, players: number, dealt: number, helped: boolean, marks: string, late?: boolean}} Day
 * @typedef {object} History
 * @property {number} version
 * @property {Round[]} rounds
 * @property {Match[]} matches
 * @property {Mistake[]} mistakes
 * @property {Record<string, Day>} days Each daily deal that was finished, by its date.
 * @property {Daily | null} daily The last one that was on the table.
 * @property {Daily[]} [earlierDailies] Those before it, so that one day's deal doesn't end another's.
 * @property {{seed: number, round: number}[]} [forgotten] Rounds that the table may show again.
 */

const [ROUNDS, DAYS, DAILIES] = [500, 730, 7];
const MATCHES = { count: 20, characters: 300_000 };
const MISTAKES = { count: 100, characters: 100_000 };

/** @type {(...values: unknown[]) => boolean} */
const whole = (...values) => values.every(Number.isInteger);
/** @param {number} time */
const isTime = (time) => whole(time) && time >= 0 && time < Date.parse("9999");

/** @param {Round} it */
const isRound = (it) =>
  whole(it?.seed, it?.round) &&
  isTime(it.at) &&
  (it.performance === null || Number.isFinite(it.performance)) &&
  isListOf(it.lessons, isText);
/** @param {Match} it */
const isMatch = (it) => isTime(it?.at) && isListOf(it.places, Number.isInteger) && isSave(it.save);
/** @param {Mistake} it */
const isMistake = (it) => isTime(it?.at) && whole(it.due, it.streak) && isText(it.link);
/** @param {Daily} it */
const isDaily = (it) => isDate(it?.day) && isSave(it.save);
/** @param {[string, Day]} entry */
const isDay = ([date, it]) =>
  isDate(date) &&
  whole(it?.place, it?.players) &&
  Number.isFinite(it.dealt) &&
  isText(it.marks) &&
  /^[glm]*$/.test(it.marks);

export const playerRecord = new Stored(
  "record",
  /** @type {History} */ ({
    version: 1,
    rounds: [],
    matches: [],
    mistakes: [],
    days: {},
    daily: null,
    earlierDailies: undefined,
  }),
  /** @param {History} value */
  ({ rounds, matches, mistakes, days, daily, earlierDailies = [], forgotten = [] }) =>
    forgotten.every((it) => whole(it.seed, it.round)) &&
    rounds.every(isRound) &&
    matches.every(isMatch) &&
    mistakes.every(isMistake) &&
    isRecordOf(days, Boolean) &&
    Object.entries(days).every(isDay) &&
    (daily === null || isDaily(daily)) &&
    earlierDailies.every(isDaily),
);
playerRecord.salvage = ({ version, rounds, matches, mistakes, days, daily, earlierDailies }) => ({
  version,
  rounds: rounds.filter(isRound),
  matches: matches.filter(isMatch),
  mistakes: mistakes.filter(isMistake),
  days: Object.fromEntries(Object.entries(days).filter(isDay)),
  daily: isDaily(daily) ? daily : null,
  earlierDailies: earlierDailies?.filter(isDaily),
});

/** @type {(one: {seed: number, round: number}, other: {seed: number, round: number}) => boolean} */
export const sameRound = (one, other) => one.seed === other.seed && one.round === other.round;

/** @param {number[]} seeds Of the games that can still be opened, which would be recorded anew. */
export function forgetRecord(seeds) {
  playerRecord.update((mine) => {
    const open = [...(mine.forgotten ?? []), ...mine.rounds].filter((it) =>
      seeds.includes(it.seed),
    );
    const forgotten = open.length ? open.map(({ seed, round }) => ({ seed, round })) : undefined;
    Object.assign(mine, structuredClone(playerRecord.empty), { forgotten });
  });
}

/** @param {History} record */
const dailies = ({ earlierDailies = [], daily }) => (daily ? [...earlierDailies, daily] : []);

/** @type {(record: History, begun: Daily[]) => void} */
function setDailies(record, begun) {
  record.daily = begun.at(-1) ?? null;
  record.earlierDailies = begun.length > 1 ? begun.slice(-DAILIES, -1) : undefined;
}

/** @type {(date: string, record?: History) => Daily | undefined} That day's deal, if it is begun. */
export const dailyOf = (date, record = playerRecord.read()) =>
  dailies(record).find((each) => each.day === date);

/** @type {(date: string, save: Save) => void} */
export function keepDaily(date, save) {
  playerRecord.update((mine) => {
    const begun = dailyOf(date, mine) ?? { day: date, late: date < day() || undefined };
    setDailies(mine, [...dailies(mine).filter((each) => each !== begun), { ...begun, save }]);
  });
}

/** @type {<T extends {at: number}>(items: T[], count: number, characters?: number) => T[]} */
function latest(items, count, characters = Infinity) {
  let room = characters;
  const newestFirst = items.toSorted((a, b) => a.at - b.at).toReversed();
  const fitting = newestFirst.slice(0, count).filter((item) => {
    const size = JSON.stringify(item).length;
    if (size > room) return false;
    room -= size;
    return true;
  });
  return fitting.toReversed();
}

/**
 * Makes room by cutting the last rounds off the longest match, so that no match costs you another.
 * @type {(matches: Match[], characters: number) => void}
 */
function shorten(matches, characters) {
  const sizes = matches.map(({ save }) => JSON.stringify(save.later).length);
  while (sizes.reduce((sum, size) => sum + size, 0) > characters) {
    const longest = sizes.indexOf(Math.max(...sizes));
    sizes[longest] -= JSON.stringify(matches[longest].save.later.pop()).length + ",".length;
  }
}

/** @param {(mine: History) => unknown} change What it adds may push the oldest out. */
export const updateRecord = (change) =>
  playerRecord.update((mine) => {
    change(mine);
    mine.rounds = latest(mine.rounds, ROUNDS);
    mine.matches = latest(mine.matches, MATCHES.count);
    shorten(mine.matches, MATCHES.characters);
    mine.mistakes = latest(mine.mistakes, MISTAKES.count, MISTAKES.characters);
    mine.days = Object.fromEntries(Object.entries(mine.days).sort().slice(-DAYS));
  });

/** @type {<T extends {at: number}>(items: T[], keyOf: (item: T) => unknown) => T[]} */
const laterOfEach = (items, keyOf) => [
  ...new Map(items.toSorted((a, b) => a.at - b.at).map((item) => [keyOf(item), item])).values(),
];

/**
 * Joins two lists of games. Of two copies of one game, it keeps the one that has got further.
 * @type {<T extends {save: Save}>(mine: T[], theirs: T[]) => T[]}
 */
function furtherOfEach(mine, theirs) {
  const bySeed = new Map([...theirs, ...mine].map((each) => [each.save.seed, each]));
  for (const each of theirs) {
    const kept = bySeed.get(each.save.seed)?.save;
    if (kept && isFurther(each.save, kept))
      bySeed.set(kept.seed, { ...each, save: replacing(each.save, kept) });
  }
  // Mine come last, so that they are the last to be pushed out.
  const own = mine.map(({ save }) => save.seed);
  return [...bySeed.values()].sort((a, b) => own.indexOf(a.save.seed) - own.indexOf(b.save.seed));
}

/** @param {History} theirs @returns {number} The rounds that were new here. */
export function mergeRecord(theirs) {
  const here = playerRecord.read().rounds;
  /** @param {Round} round */
  const isNew = (round) => !here.some((own) => sameRound(own, round));
  updateRecord((mine) => {
    mine.rounds = [...mine.rounds, ...theirs.rounds.filter(isNew)];
    mine.matches = furtherOfEach(mine.matches, theirs.matches);
    mine.mistakes = laterOfEach([...theirs.mistakes, ...mine.mistakes], (it) => it.link);
    mine.days = { ...theirs.days, ...mine.days };
    setDailies(mine, furtherOfEach(dailies(mine), dailies(theirs)));
  });
  return playerRecord.read().rounds.filter(isNew).length;
}
