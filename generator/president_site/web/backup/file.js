// A backup is the progress, as release 1 exported it, with everything else that is stored beside it.
import { progress } from "../course/progress.js";
import { house, sameRules } from "../house/rules.js";
import { sameTitle, withSet } from "../house/sets.js";
import { mergeRecord, playerRecord } from "../record/store.js";
import { keepLinked, matches, settings } from "../table/saves.js";

/**
 * @typedef {import("../course/progress.js").Answer} Answer
 * @typedef {import("../course/progress.js").Progress} Progress
 * @typedef {Progress & {rules?: typeof house.empty, match?: typeof matches.empty, settings?: typeof settings.empty, record?: typeof playerRecord.empty}} Backup
 */

const OTHERS = [house, matches, settings, playerRecord];

export function backupText() {
  const others = OTHERS.map((store) => [store.name, store.read()]);
  return JSON.stringify({ ...progress.read(), ...Object.fromEntries(others) });
}

/** @type {(text: string) => Backup | "newer" | "damaged"} A file is taken whole or not at all. */
export function readBackup(text) {
  const found = progress.parse(text);
  if (typeof found === "string") return found;
  const parts = OTHERS.filter(({ name }) => name in found).map((store) =>
    store.parse(JSON.stringify(Reflect.get(found, store.name))),
  );
  return parts.find((part) => typeof part === "string") ?? found;
}

/**
 * Adds what the backup has and this browser lacks.
 * @param {Backup} backup
 * @param {Record<string, string>} stamps Each question as the site now asks it.
 * @param {() => boolean} mayReplaceMatch Asked if the backup's match would end another.
 */
export function restore(backup, stamps, mayReplaceMatch) {
  if (backup.settings && JSON.stringify(settings.read()) === JSON.stringify(settings.empty))
    settings.update((mine) => Object.assign(mine, backup.settings));
  // The match comes before the rules, whose arrival would make an open table deal anew.
  const games = backup.match ? restoreMatches(backup.match, mayReplaceMatch) : 0;
  return {
    answers: restoreProgress(backup, stamps),
    sets: backup.rules ? restoreRules(backup.rules) : 0,
    games,
    rounds: backup.record ? mergeRecord(backup.record) : 0,
  };
}

/** @type {(theirs: Progress, stamps: Record<string, string>) => number} */
function restoreProgress(theirs, stamps) {
  let taken = 0;
  progress.update((mine) => {
    for (const [id, answer] of Object.entries(theirs.answers)) {
      const own = Object.hasOwn(mine.answers, id) && mine.answers[id];
      if (own && !outranks(answer, own, stamps[id])) continue;
      mine.answers[id] = answer;
      taken += 1;
    }
    mine.slips = { ...theirs.slips, ...mine.slips };
  });
  return taken;
}

/** @type {(one: Answer, other: Answer, stamp: string) => boolean} Current, later, or else better. */
const outranks = (one, other, stamp) =>
  (Number(one.stamp === stamp) - Number(other.stamp === stamp) ||
    (one.at ?? 0) - (other.at ?? 0) ||
    one.streak - other.streak) > 0;

/** @param {typeof house.empty} theirs */
function restoreRules(theirs) {
  const here = house.read().saved;
  const added = theirs.saved.filter((set) => !here.some((own) => sameRules(own, set)));
  house.update((mine) => {
    for (const set of added) mine.saved = withSet(mine.saved, set).saved;
    const { chosen } = theirs;
    if (mine.chosen || !chosen) return;
    const twins = mine.saved.filter((set) => sameRules(set, chosen));
    const isSaved = theirs.saved.some((set) => sameTitle(set, chosen));
    mine.chosen = (isSaved && (twins.find((set) => sameTitle(set, chosen)) ?? twins[0])) || chosen;
  });
  return added.length;
}

/** @param {object | null} save One match has one seed and one start, and the rest only grows. */
const lengthOf = (save) => JSON.stringify({ ...save, start: null }).length;

/** @type {(theirs: typeof matches.empty, mayReplace: () => boolean) => number} */
function restoreMatches(theirs, mayReplace) {
  const { own, untouched, linked } = matches.read();
  const further = lengthOf(theirs.own) > lengthOf(own);
  const takesOwn =
    theirs.own &&
    !theirs.untouched &&
    (!own || (own.seed === theirs.own.seed ? further : untouched || mayReplace()));
  const links = Object.entries(theirs.linked).filter(([link]) => !Object.hasOwn(linked, link));
  matches.update((mine) => {
    if (takesOwn)
      Object.assign(mine, {
        own: theirs.own,
        untouched: false,
        ended: theirs.ended,
        siteRules: theirs.siteRules,
      });
    mine.linked = keepLinked([...links, ...Object.entries(linked)]);
  });
  return Number(Boolean(takesOwn)) + links.filter(([link]) => link in matches.read().linked).length;
}
