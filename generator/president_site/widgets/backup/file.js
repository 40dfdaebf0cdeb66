// Writes, reads and restores a backup file. The file is the progress store's JSON, with each other
// store added under its name.

import { same } from "../../web/common/storage.js";
import { sameRules, storedRules } from "../../web/rules/rules.js";
import { addSet, sameTitle } from "../../web/rules/sets.js";
import { classResults, mergeResults } from "../classroom/results/store.js";
import { attempts, mergeAttempts } from "../quiz/attempts.js";
import { progress } from "../quiz/progress.js";
import { sameQuestion } from "../quiz/stamps.js";
import { mergeRecord, playerRecord } from "../record/store.js";
import { mergePad, pad } from "../score_pad/store.js";
import { matches, mergeMatches, settings } from "../table/games/saves.js";

/** @import {AnswerHistory, Progress} from "../quiz/progress.js" */

/** @typedef {Record<string, any>} Backup The value of each store that the file holds, by its name. */

const OTHER_STORES = [attempts, storedRules, matches, settings, playerRecord, pad, classResults];

export function backupText() {
  const others = OTHER_STORES.map((store) => [store.name, store.read()]);
  return JSON.stringify({ ...progress.read(), ...Object.fromEntries(others) });
}

/** @type {(text: string) => Backup | "newer" | "damaged"} One bad store rejects the file. */
export function readBackup(text) {
  const found = progress.parse(text);
  if (typeof found === "string") return found;
  /** @type {Backup} */
  const backup = { progress: found };
  for (const store of OTHER_STORES.filter(({ name }) => name in found)) {
    const value = store.parse(JSON.stringify(Reflect.get(found, store.name)));
    if (typeof value === "string") return value;
    backup[store.name] = value;
  }
  return backup;
}

/**
 * Adds what the backup has and this browser lacks.
 * @param {Backup} backup
 * @param {Record<string, string>} stamps Each question's current stamp, by id.
 * @param {() => boolean} mayReplaceMatch Asks the visitor before a match under way is replaced.
 * @returns How many of each thing were new, or null if the browser could not save them all.
 */
export function restore(backup, stamps, mayReplaceMatch) {
  if (backup.settings && same(settings.read(), settings.empty)) settings.assign(backup.settings);
  const added = {
    // Restore the match first: new rules would make an open table deal again.
    games: backup.match ? mergeMatches(backup.match, mayReplaceMatch) : 0,
    answers: restoreProgress(backup.progress, stamps),
    attempts: backup.attempts ? mergeAttempts(backup.attempts) : 0,
    sets: backup.rules ? restoreRules(backup.rules) : 0,
    rounds: backup.record ? mergeRecord(backup.record) : 0,
    evenings: backup.pad ? mergePad(backup.pad) : 0,
    results: backup.results ? mergeResults(backup.results) : 0,
  };
  return [progress, ...OTHER_STORES].every((store) => store.isSaved) ? added : null;
}

/** @type {(theirs: Progress, stamps: Record<string, string>) => number} */
function restoreProgress(theirs, stamps) {
  let taken = 0;
  progress.update((mine) => {
    for (const [id, answer] of Object.entries(theirs.answers)) {
      const own = Object.hasOwn(mine.answers, id) && mine.answers[id];
      if (own && !isPreferred(answer, own, stamps[id])) continue;
      mine.answers[id] = answer;
      taken += 1;
    }
    mine.slips = { ...theirs.slips, ...mine.slips };
  });
  return taken;
}

/**
 * Whether to keep `one` rather than `other`: an answer to the current version of the question wins,
 * then the later, then the longer streak.
 * @type {(one: AnswerHistory, other: AnswerHistory, stamp: string) => boolean}
 */
const isPreferred = (one, other, stamp) =>
  (Number(sameQuestion(one.stamp, stamp)) - Number(sameQuestion(other.stamp, stamp)) ||
    (one.at ?? 0) - (other.at ?? 0) ||
    one.streak - other.streak) > 0;

/** @param {typeof storedRules.empty} theirs */
function restoreRules(theirs) {
  const here = storedRules.read().saved;
  const added = theirs.saved.filter((set) => !here.some((own) => sameRules(own, set)));
  storedRules.update((mine) => {
    for (const set of added) mine.saved = addSet(mine.saved, set).saved;
    const { chosen } = theirs;
    if (mine.chosen || !chosen) return;
    const sameSets = mine.saved.filter((set) => sameRules(set, chosen));
    const isSaved = theirs.saved.some((set) => sameTitle(set, chosen));
    mine.chosen =
      (isSaved && (sameSets.find((set) => sameTitle(set, chosen)) ?? sameSets[0])) || chosen;
  });
  return added.length;
}
