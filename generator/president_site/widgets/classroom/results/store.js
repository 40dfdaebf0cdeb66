// The results that a teacher has collected, in localStorage.
//
// A class answers the same questions in a few different ways. So each question, each answer to it
// and each list of questions is stored once, and a result refers to them by number.

import { caseless } from "../../../web/common/names.js";
import { Stored } from "../../../web/common/storage.js";
import { isResult } from "../result.js";

/**
 * @typedef {import("../result.js").ResultAnswer} ResultAnswer
 * @typedef {object} TeacherEdits Stored beside the result, which stays as it was handed in.
 * @property {string} [called] Another name for the pupil.
 * @property {string} [group] The pupil's class.
 * @property {string} [person] Shared by results that the teacher says are one pupil's.
 * @typedef {import("../result.js").PupilResult & TeacherEdits} ResultEntry
 * @typedef {object} StoredResults
 * @property {number} version
 * @property {[id: string, stamp: string, ...answers: ResultAnswer[2][]][]} questions
 * @property {number[][]} papers Each list of questions, as indexes into `questions`.
 * @property {(Omit<ResultEntry, "answers"> & {paper: number, answers: number[]})[]} handed
 * @property {string} [separator] Between the columns of a CSV file, if the teacher has picked one.
 */

/**
 * Numbers values from 0, in the order in which they are first met.
 * @type {(numbers: Map<string, number>, value: unknown, ifNew: () => unknown) => number}
 */
function numberOf(numbers, value, ifNew) {
  const key = JSON.stringify(value);
  if (!numbers.has(key)) {
    numbers.set(key, numbers.size);
    ifNew();
  }
  return Number(numbers.get(key));
}

/** @type {(entries: ResultEntry[]) => StoredResults} */
function compact(entries) {
  /** @type {StoredResults["questions"]} */
  const questions = [];
  /** @type {StoredResults["papers"]} */
  const papers = [];
  const [questionNumbers, paperNumbers] = [new Map(), new Map()];
  /** @type {Map<string, number>[]} By question. */
  const answerNumbers = [];
  const handed = entries.map(({ answers, ...rest }) => {
    const asked = answers.map(([id, stamp]) =>
      numberOf(questionNumbers, [id, stamp], () => {
        questions.push([id, stamp]);
        answerNumbers.push(new Map());
      }),
    );
    return {
      ...rest,
      paper: numberOf(paperNumbers, asked, () => papers.push(asked)),
      answers: answers.map(([, , slips], n) =>
        numberOf(answerNumbers[asked[n]], slips, () => questions[asked[n]].push(slips)),
      ),
    };
  });
  return { version: 2, questions, papers, handed };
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
