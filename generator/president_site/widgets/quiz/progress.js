// Stores a learner's progress: how each question was answered, and in `slips` a count of recent
// mistakes by topic. A stamp identifies one version of a question.

import { isRecordOf, Stored } from "../../web/common/storage.js";
import { sameQuestion } from "./stamps.js";

/**
 * @typedef {object} AnswerHistory
 * @property {string} stamp The question's stamp when it was answered.
 * @property {number} streak Right answers since the last miss.
 * @property {boolean} missed
 * @property {number} [at] The time of the last answer that counted. Older data lacks it.
 * @property {{at: number, slips: string[]}} [first] The first answer. Only older data has it.
 * @typedef {{version: number, answers: Record<string, AnswerHistory>, slips: Record<string, number>}} Progress
 */

/** A missed question stays in review until it is right this many times running. */
const STREAK_TO_CLEAR = 2;
/** A right answer this soon after another does not add to the streak. */
const REPEAT_MS = 10 * 60_000;

/** @param {any} count */
const isCount = (count) => Number.isInteger(count) && count >= 0;

export const progress = new Stored(
  "progress",
  /** @type {Progress} */ ({ version: 1, answers: {}, slips: {} }),
  ({ answers, slips }) =>
    isRecordOf(slips, isCount) &&
    isRecordOf(answers, (it) => typeof it.stamp === "string" && isCount(it.streak)),
);

/** @type {(answers: Progress["answers"], id: string, stamp: string) => AnswerHistory | undefined} */
const answerTo = (answers, id, stamp) =>
  sameQuestion(answers[id]?.stamp, stamp) ? answers[id] : undefined;

/**
 * Reads the progress once, and returns a function that looks a question up in it.
 * @returns {(id?: string, stamp?: string) => {seen: boolean, right: boolean, toReview: boolean}}
 */
export function questionStatus() {
  const { answers } = progress.read();
  return (id = "", stamp = "") => {
    const answer = answerTo(answers, id, stamp);
    const streak = answer?.streak ?? 0;
    return {
      seen: !!answer,
      right: streak > 0,
      toReview: !!answer?.missed && streak < STREAK_TO_CLEAR,
    };
  };
}

/** Counts the questions seen and right for each lesson's link. @param {HTMLElement[]} stops */
export function lessonScores(stops) {
  const known = questionStatus();
  return stops.map((stop) => {
    const stamps = Object.entries(JSON.parse(stop.dataset.questions ?? ""));
    const answers = stamps.map(([id, stamp]) => known(id, stamp));
    const [seen, right] = [answers.filter((it) => it.seen), answers.filter((it) => it.right)];
    return { stop, asked: answers.length, seen: seen.length, right: right.length };
  });
}

/**
 * Counts a mistake on each topic, or takes one off if `right`. Drills favour high counts.
 * @type {(right: boolean, topics: string[]) => void}
 */
export function recordTopics(right, topics) {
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
    const isRepeat = Math.abs(Date.now() - at) < REPEAT_MS;
    if (streak && (right ? isRepeat : staysRight)) return;
    answers[id] = {
      stamp,
      streak: right ? streak + 1 : 0,
      missed: missed || !right,
      at: Date.now(),
    };
  });
}
