import { isRecordOf, Stored } from "../../web/common/storage.js";
import { sameQuestion } from "./stamps.js";

/**
 * @typedef {object} Answer
 * @property {string} stamp The question as it was when answered.
 * @property {number} streak Right answers since the last miss.
 * @property {boolean} missed
 * @property {number} [at] When its last answer that counted was given. Release 1 did not say.
 * @property {{at: number, slips: string[]}} [first] Only release 2 stored this: see `looseAnswers`.
 * @typedef {{version: number, answers: Record<string, Answer>, slips: Record<string, number>}} Progress
 */

/** A missed question stays in review until it is right this many times running. */
const STAYS_RIGHT = 2;
/** A right answer sooner than this after the last one is only a repeat of it. */
const BREAK_MS = 10 * 60_000;

/** @param {any} count */
const isCount = (count) => Number.isInteger(count) && count >= 0;

export const progress = new Stored(
  "progress",
  /** @type {Progress} */ ({ version: 1, answers: {}, slips: {} }),
  ({ answers, slips }) =>
    isRecordOf(slips, isCount) &&
    isRecordOf(answers, (it) => typeof it.stamp === "string" && isCount(it.streak)),
);

/** @type {(answers: Progress["answers"], id: string, stamp: string) => Answer | undefined} */
const answerTo = (answers, id, stamp) =>
  sameQuestion(answers[id]?.stamp, stamp) ? answers[id] : undefined;

/** @returns {(id?: string, stamp?: string) => {seen: boolean, right: boolean, toReview: boolean}} */
export function standing() {
  const { answers } = progress.read();
  return (id = "", stamp = "") => {
    const answer = answerTo(answers, id, stamp);
    const streak = answer?.streak ?? 0;
    return {
      seen: !!answer,
      right: streak > 0,
      toReview: !!answer?.missed && streak < STAYS_RIGHT,
    };
  };
}

/**
 * @param {boolean} right
 * @param {string[]} topics The rules that were got wrong, or right. Drills lean on the former.
 */
export function record(right, topics) {
  progress.update(({ slips }) => {
    for (const topic of new Set(topics))
      slips[topic] = Math.max(0, (slips[topic] ?? 0) + (right ? -1 : 1));
  });
}

/**
 * @param {string} id
 * @param {string} stamp
 * @param {boolean} right
 * @param {boolean} staysRight Whether a miss is ignored once the question has been right.
 */
export function recordAnswer(id, stamp, right, staysRight) {
  progress.update(({ answers }) => {
    const { streak = 0, missed = false, at = 0 } = answerTo(answers, id, stamp) ?? {};
    const isRepeat = Math.abs(Date.now() - at) < BREAK_MS;
    if (streak && (right ? isRepeat : staysRight)) return;
    answers[id] = {
      stamp,
      streak: right ? streak + 1 : 0,
      missed: missed || !right,
      at: Date.now(),
    };
  });
}
