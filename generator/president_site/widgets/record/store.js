// Stores the player's record of finished rounds. Every list is oldest first, and has a size limit.

import { isListOf, isRecordOf, isText, Stored } from "../../web/common/storage.js";
import { isFurther, isSave, replacing } from "../table/games/saved-game.js";
import { day, isDate } from "./calendar.js";

/** @import {Save} from "../table/games/saved-game.js" */

/**
 * @typedef {object} RecordedRound It is identified by its match's seed and its number.
 * @property {number} seed
 * @property {number} round
 * @property {number} at
 * @property {number | null} performance Null if the round is not rated.
 * @property {string[]} lessons The id of the lesson that each mistake teaches.
 * @typedef {{at: number, places: number[], save: Save, daily?: boolean}} Match
 * @typedef {{link: string, at: number, due: number, streak: number}} Mistake `at` is its last change.
 * @typedef {{day: string, save: Save, late?: boolean}} Daily A `late` one was begun after its day.
 * @typedef {{place: number, players: number, dealt: number, helped: boolean, marks: string, late?: boolean}} Day
 * @typedef {object} History
 * @property {number} version
 * @property {RecordedRound[]} rounds
 * @property {Match[]} matches
 * @property {Mistake[]} mistakes
 * @property {Record<string, Day>} days Each daily deal that was finished, by its date.
 * @property {Daily | null} daily The daily deal that was last on the table.
 * @property {Daily[]} [earlierDailies] Daily deals that were begun before that one.
 * @property {{seed: number, round: number}[]} [forgotten] Rounds not to record again after a reset.
 */

const [MOST_ROUNDS, MOST_DAYS, MOST_DAILIES] = [500, 730, 7];
const MATCHES = { count: 20, characters: 300_000 };
const MISTAKES = { count: 100, characters: 100_000 };

/** @type {(...values: unknown[]) => boolean} */
const areIntegers = (...values) => values.every(Number.isInteger);
/** @param {number} time */
const isTime = (time) => areIntegers(time) && time >= 0 && time < Date.parse("9999");

/** @param {RecordedRound} it */
const isRound = (it) =>
  areIntegers(it?.seed, it?.round) &&
  isTime(it.at) &&
  (it.performance === null || Number.isFinite(it.performance)) &&
  isListOf(it.lessons, isText);
/** @param {Match} it */
const isMatch = (it) => isTime(it?.at) && isListOf(it.places, Number.isInteger) && isSave(it.save);
/** @param {Mistake} it */
const isMistake = (it) => isTime(it?.at) && areIntegers(it.due, it.streak) && isText(it.link);
/** @param {Daily} it */
const isDaily = (it) => isDate(it?.day) && isSave(it.save);
/** @param {[string, Day]} entry */
const isDay = ([date, it]) =>
  isDate(date) &&
  areIntegers(it?.place, it?.players) &&
  Number.isFinite(it.dealt) &&
  isText(it.marks) &&
  /^[glm]*$/.test(it.marks);

/** @type {Stored<History>} */
export const playerRecord = new Stored(
  "record",
  { version: 1, rounds: [], matches: [], mistakes: [], days: {}, daily: null },
  /** @param {History} value */
  ({ rounds, matches, mistakes, days, daily, earlierDailies = [], forgotten = [] }) =>
    forgotten.every((it) => areIntegers(it.seed, it.round)) &&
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

// Clears the record. Reopening the saved games with these `seeds` won't add their old rounds.
/** @param {number[]} seeds */
export function forgetRecord(seeds) {
  playerRecord.update((mine) => {
    const open = [...(mine.forgotten ?? []), ...mine.rounds].filter((it) =>
      seeds.includes(it.seed),
    );
    const forgotten = open.length ? open.map(({ seed, round }) => ({ seed, round })) : undefined;
    Object.assign(mine, structuredClone(playerRecord.empty), {
      earlierDailies: undefined,
      forgotten,
    });
  });
}

/** @param {History} record */
const dailies = ({ earlierDailies = [], daily }) => (daily ? [...earlierDailies, daily] : []);

/** @type {(record: History, begun: Daily[]) => void} */
function setDailies(record, begun) {
  record.daily = begun.at(-1) ?? null;
  record.earlierDailies = begun.length > 1 ? begun.slice(-MOST_DAILIES, -1) : undefined;
}

// The daily deal of a date, if it has been begun.
/** @type {(date: string, record?: History) => Daily | undefined} */
export const dailyOf = (date, record = playerRecord.read()) =>
  dailies(record).find((each) => each.day === date);

/** @type {(seed: string) => Match | undefined} */
export const pastMatchOf = (seed) =>
  playerRecord.read().matches.find(({ save }) => String(save.seed) === seed);

/** @type {(date: string, save: Save) => void} */
export function keepDaily(date, save) {
  playerRecord.update((mine) => {
    const begun = dailyOf(date, mine) ?? { day: date, late: date < day() || undefined };
    setDailies(mine, [...dailies(mine).filter((each) => each !== begun), { ...begun, save }]);
  });
}

/** @type {<T extends {at: number}>(items: T[], count: number, characters?: number) => T[]} */
function newestThatFit(items, count, characters = Infinity) {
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

// Fits the matches into `characters` by dropping the last rounds of whichever is longest.
/** @type {(matches: Match[], characters: number) => void} */
function shorten(matches, characters) {
  const sizes = matches.map(({ save }) => JSON.stringify(save.later).length);
  while (sizes.reduce((sum, size) => sum + size, 0) > characters) {
    const longest = sizes.indexOf(Math.max(...sizes));
    sizes[longest] -= JSON.stringify(matches[longest].save.later.pop()).length + ",".length;
  }
}

// Applies `change`, and then drops the oldest entries beyond each limit.
/** @param {(mine: History) => unknown} change */
export const updateRecord = (change) =>
  playerRecord.update((mine) => {
    change(mine);
    mine.rounds = newestThatFit(mine.rounds, MOST_ROUNDS);
    mine.matches = newestThatFit(mine.matches, MATCHES.count);
    shorten(mine.matches, MATCHES.characters);
    mine.mistakes = newestThatFit(mine.mistakes, MISTAKES.count, MISTAKES.characters);
    mine.days = Object.fromEntries(Object.entries(mine.days).sort().slice(-MOST_DAYS));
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
  // This browser's games come last, so that they are the last to be dropped.
  const own = mine.map(({ save }) => save.seed);
  return [...bySeed.values()].sort((a, b) => own.indexOf(a.save.seed) - own.indexOf(b.save.seed));
}

// Adds a backup's record to this browser's, and returns the number of new rounds.
/** @param {History} theirs */
export function mergeRecord(theirs) {
  const here = playerRecord.read().rounds;
  /** @param {RecordedRound} round */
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
