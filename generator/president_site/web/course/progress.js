import { isRecordOf, Stored } from "../common/storage.js";

/**
 * @typedef {object} Answer
 * @property {string} stamp The question as it was when answered.
 * @property {number} streak Right answers since the last miss.
 * @property {boolean} missed
 * @property {number} [at] When it was last answered. Release 1 did not say.
 * @property {{at: number, slips: string[]}} [first] The answer that counts for a teacher: the first
 *   in the latest run of a quiz. It was right if it has no slips.
 * @typedef {{version: number, answers: Record<string, Answer>, slips: Record<string, number>}} Progress
 */

/** A missed question stays in review until it is right this many times running. */
const STAYS_RIGHT = 2;

/** @param {any} count */
const isCount = (count) => Number.isInteger(count) && count >= 0;

export const progress = new Stored(
  "progress",
  /** @type {Progress} */ ({ version: 1, answers: {}, slips: {} }),
  ({ answers, slips }) =>
    isRecordOf(slips, isCount) &&
    isRecordOf(answers, (it) => typeof it.stamp === "string" && isCount(it.streak)),
);

/** @returns {(id?: string, stamp?: string) => {seen: boolean, right: boolean, toReview: boolean, at: number}} */
export function standing() {
  const { answers } = progress.read();
  return (id = "", stamp = "") => {
    const answer = answers[id]?.stamp === stamp ? answers[id] : undefined;
    const streak = answer?.streak ?? 0;
    return {
      seen: !!answer,
      at: answer?.at ?? 0,
      right: streak > 0,
      toReview: !!answer?.missed && streak < STAYS_RIGHT,
    };
  };
}

/**
 * @param {boolean} right
 * @param {string[]} topics The rules that were got wrong, or right. Drills lean on the former.
 * @param {{id?: string, stamp?: string}} question Left out for drills and the table.
 */
export function record(right, topics, { id, stamp } = {}) {
  progress.update(({ answers, slips }) => {
    for (const topic of new Set(topics))
      slips[topic] = Math.max(0, (slips[topic] ?? 0) + (right ? -1 : 1));
    if (!id || !stamp) return;
    const old = answers[id]?.stamp === stamp ? answers[id] : { streak: 0, missed: false };
    const streak = right ? old.streak + 1 : 0;
    answers[id] = { ...old, stamp, streak, missed: old.missed || !right, at: Date.now() };
  });
}
