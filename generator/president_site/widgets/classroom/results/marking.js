// Marks one quiz's results against the site's current questions, and counts the class's mistakes.

import { caseless } from "../../../web/common/names.js";
import { sameQuestion } from "../../quiz/stamps.js";
import { personOf } from "./pupils.js";

/** @import {ResultEntry} from "./store.js" */

/**
 * @typedef {"right" | "wrong" | "skipped" | "older" | "gone"} Mark "older" means that the question
 *   has changed since, and "gone" that it was removed. Neither is scored.
 * @typedef {{mark: Mark, slips: string[]}} MarkedAnswer
 * @typedef {object} Row
 * @property {ResultEntry} entry
 * @property {string} person
 * @property {string} name The pupil's name, or the one that the teacher gave them.
 * @property {Map<string, MarkedAnswer>} cells By question.
 * @property {number} right
 * @property {number} outOf
 * @property {"copy" | "later" | "blank"} [again] Why this row is left out of the class's totals: it
 *   is a copy of the pupil's counted attempt, a later attempt, or one with no answers.
 * @property {boolean} namesake Somebody else in the class has this name.
 * @property {string} [sameAs] The name of another pupil who handed in this same attempt.
 * @typedef {{title: string, ids: string[], rows: Row[]}} Grid
 */

/** @param {{mark: Mark} | undefined} cell */
export const isScored = (cell) => !!cell && cell.mark !== "older" && cell.mark !== "gone";

/** @type {(a: ResultEntry, b: ResultEntry) => boolean} */
const sameTry = (a, b) =>
  a.at > 0 &&
  a.at === b.at &&
  a.attempt === b.attempt &&
  JSON.stringify(a.answers) === JSON.stringify(b.answers);

/**
 * Sorts attempts by when their earliest copy was answered. Among copies of one attempt the latest
 * comes first, as it has most answers. Attempts with no answers have no time, and come last.
 * @param {ResultEntry[]} entries
 */
function firstTriesFirst(entries) {
  const copies = entries.filter(({ attempt, at }) => attempt && at).sort((a, b) => b.at - a.at);
  const earliest = new Map(copies.map((entry) => [`${entry.attempt} ${entry.pupil}`, entry.at]));
  /** @param {ResultEntry} entry */
  const time = ({ attempt, pupil, at }) => (earliest.get(`${attempt} ${pupil}`) ?? at) || Infinity;
  return entries.toSorted((a, b) => time(a) - time(b) || b.at - a.at);
}

/**
 * @param {string} title
 * @param {ResultEntry[]} entries One quiz's results, in the order they were added.
 * @param {import("../quizzes.js").Quizzes["about"]} about
 * @returns {Grid} Each pupil's first row is the one that counts.
 */
export function gridOf(title, entries, about) {
  /** @type {Row[]} */
  const rows = [];
  for (const entry of firstTriesFirst(entries)) {
    const cells = new Map(
      entry.answers.map(([id, stamp, slips]) => [
        id,
        { mark: markOf(about.get(id)?.stamp, stamp, slips), slips: slips ?? [] },
      ]),
    );
    const person = personOf(entry);
    const first = rows.find((row) => row.person === person);
    rows.push({
      entry,
      person,
      name: first?.name ?? entry.called ?? entry.name,
      cells,
      right: [...cells.values()].filter(({ mark }) => mark === "right").length,
      outOf: [...cells.values()].filter(isScored).length,
      again: first && whyNotCounted(entry, first.entry),
      namesake: false,
      sameAs: first ? undefined : rows.find((row) => sameTry(row.entry, entry))?.name,
    });
  }
  markNamesakes(rows.filter(({ again }) => !again));
  // Questions are numbered in the order that the newest result has them.
  const newest = entries.toSorted((a, b) => b.at - a.at);
  const ids = new Set(newest.flatMap(({ answers }) => answers.map(([id]) => id)));
  return { title, ids: [...ids], rows };
}

/** @type {(entry: ResultEntry, counted: ResultEntry) => Row["again"]} */
function whyNotCounted({ attempt, at }, counted) {
  if (attempt && attempt === counted.attempt) return "copy";
  return at ? "later" : "blank";
}

/** Flags pupils who share a name and a class. Takes one row a person. @param {Row[]} rows */
function markNamesakes(rows) {
  const labels = rows.map(({ name, entry }) => caseless(`${name}\n${entry.group ?? ""}`));
  for (const [n, label] of labels.entries())
    rows[n].namesake = labels.indexOf(label) !== labels.lastIndexOf(label);
}

/** @type {(now: string | undefined, then: string, slips: string[] | null) => Mark} */
function markOf(now, then, slips) {
  if (now === undefined) return "gone";
  if (!sameQuestion(then, now)) return "older";
  return !slips ? "skipped" : slips.length ? "wrong" : "right";
}

/** @type {(grid: Grid, id: string) => MarkedAnswer[]} Scored answers from counted rows. */
export const answersTo = ({ rows }, id) =>
  rows.flatMap(({ cells, again }) => {
    const cell = cells.get(id);
    return cell && isScored(cell) && !again ? cell : [];
  });

/**
 * The wrong answers that pupils gave, the most frequent first.
 * @param {Grid} grid
 * @param {Map<string, import("./page.js").QuestionSlips>} slipsById
 */
export function commonestSlips(grid, slipsById) {
  const found = grid.ids.flatMap((id, index) => {
    const [answers, question] = [answersTo(grid, id), slipsById.get(id)];
    return (question?.told ?? []).map((html, position) => ({
      html,
      id,
      number: index + 1,
      asked: answers.length,
      count: answers.filter(({ slips }) => slips.some((code) => question?.codes[code] === position))
        .length,
    }));
  });
  return found.filter(({ count }) => count).sort((a, b) => b.count - a.count);
}
