// The results that a teacher has collected, in localStorage.
//
// A class answers the same questions in a few different ways. So each question, each answer to it
// and each list of questions is stored once, and a result refers to them by number.

import { caseless } from "../../../web/common/names.js";
import { Stored } from "../../../web/common/storage.js";
import { isResult } from "../result.js";

/** @import {PupilResult, ResultAnswer} from "../result.js" */

/**
 * @typedef {object} TeacherEdits Stored beside the result, which stays as it was handed in.
 * @property {string} [called] Another name for the pupil.
 * @property {string} [group] The pupil's class.
 * @property {string} [person] Shared by results that the teacher says are one pupil's.
 * @typedef {PupilResult & TeacherEdits} ResultEntry
 * @typedef {object} StoredResults
 * @property {number} version
 * @property {[id: string, stamp: string, ...answers: ResultAnswer[2][]][]} questions
 * @property {number[][]} papers Each list of questions, as indexes into `questions`.
 * @property {(Omit<ResultEntry, "answers"> & {paper: number, answers: number[]})[]} handed
 * @property {string} [separator] Between the columns of a CSV file, if the teacher has picked one.
 */

/** Numbers values from 0, in the order in which they are first met. */
class Numbering extends Map {
  /** @type {(value: unknown) => number} */
  numberOf(value) {
    const key = JSON.stringify(value);
    if (!this.has(key)) this.set(key, this.size);
    return this.get(key);
  }

  listed = () => [...this.keys()].map((key) => JSON.parse(key));
}

/** @type {(entries: ResultEntry[]) => StoredResults} */
function compact(entries) {
  const [asked, papers] = [new Numbering(), new Numbering()];
  /** @type {Numbering[]} The answers to each question. */
  const given = [];
  const handed = entries.map(({ answers, ...rest }) => {
    const paper = answers.map(([id, stamp]) => asked.numberOf([id, stamp]));
    for (const question of paper) given[question] ??= new Numbering();
    const numbers = answers.map(([, , slips], n) => given[paper[n]].numberOf(slips));
    return { ...rest, paper: papers.numberOf(paper), answers: numbers };
  });
  const questions = asked.listed().map((question, n) => question.concat(given[n].listed()));
  return { version: 2, questions, papers: papers.listed(), handed };
}

/** @type {(stored: StoredResults) => ResultEntry[]} */
function expand({ questions, papers, handed }) {
  const given = questions.map(([id, stamp, ...answers]) =>
    answers.map((slips) => /** @type {ResultAnswer} */ ([id, stamp, slips])),
  );
  return handed.map(({ paper, answers, ...rest }) => ({
    ...rest,
    answers: papers[paper].map((question, n) => given[question][answers[n]]),
  }));
}

/** @param {ResultEntry} entry */
const isEntry = (entry) =>
  isResult(entry) &&
  [entry.called, entry.group, entry.person].every((edit) => typeof (edit ?? "") === "string");

export const classResults = new Stored(
  "results",
  compact([]),
  (stored) => expand(stored).every(isEntry) && [undefined, ",", ";"].includes(stored.separator),
  ({ handed }) => compact(handed),
);

/** Every result, in the order in which they were added. */
export const readResults = () => expand(classResults.read());

/** @type {(change: (entries: ResultEntry[]) => ResultEntry[]) => boolean} True if it was stored. */
export const changeResults = (change) =>
  classResults.update((stored) => Object.assign(stored, compact(change(expand(stored)))));

/** A key that all copies of one result share. @param {ResultEntry} entry */
export const fingerprint = ({ name, pupil, attempt, at, answers }) =>
  JSON.stringify([caseless(name), pupil, attempt, at, answers]);

/**
 * Adds the results that a backup has and this browser lacks, and the edits too.
 * @param {StoredResults} theirs
 * @returns {number} How many results were new, and are now stored.
 */
export function mergeResults(theirs) {
  let added = 0;
  const stored = changeResults((mine) => {
    const all = new Map(mine.map((entry) => [fingerprint(entry), entry]));
    const before = all.size;
    for (const entry of expand(theirs)) {
      const key = fingerprint(entry);
      all.set(key, { ...entry, ...all.get(key) });
    }
    added = all.size - before;
    return [...all.values()];
  });
  return stored ? added : 0;
}
