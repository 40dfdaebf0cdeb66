// A class's results, held against the questions as the site now has them.

import { site } from "../common/site.js";
import { shortStamp } from "./result.js";

/**
 * @typedef {import("./result.js").Result} Result
 * @typedef {"right" | "wrong" | "skipped" | "older" | "gone"} Mark
 * @typedef {object} Row
 * @property {Result} result
 * @property {Map<string, {mark: Mark, slips: string[]}>} cells By question.
 * @property {number} right
 * @property {number} outOf
 * @property {boolean} again An earlier result has this name, so the class's figures leave it out.
 * @property {string} [sameAs] Who else handed in this very try.
 * @typedef {{title: string, ids: string[], rows: Row[]}} Grid
 */

/** @type {(a: Result, b: Result) => boolean} */
const sameName = (a, b) => a.name.toLowerCase() === b.name.toLowerCase();

/** @type {(a: Result, b: Result) => boolean} */
const sameTry = (a, b) =>
  a.quiz === b.quiz && a.at === b.at && JSON.stringify(a.answers) === JSON.stringify(b.answers);

/** @type {(a: Result, b: Result) => boolean} */
export const isDuplicate = (a, b) => sameName(a, b) && sameTry(a, b);

/** @param {{mark: Mark} | undefined} cell */
export const isScored = (cell) => !!cell && cell.mark !== "older" && cell.mark !== "gone";

/**
 * @param {Result[]} results Of one quiz, as they were added.
 * @param {import("./quizzes.js").Quizzes["about"]} about
 * @returns {Grid}
 */
export function gridOf(results, about) {
  // A try with no answers has no time, and must not displace one that has.
  const byTime = results.toSorted((a, b) => (a.at || Infinity) - (b.at || Infinity) || 0);
  const rows = byTime.map((result, index) => {
    const cells = new Map(
      result.answers.map(([id, stamp, slips]) => [
        id,
        { mark: markOf(about.get(id)?.stamp, stamp, slips), slips: slips ?? [] },
      ]),
    );
    const earlier = byTime.slice(0, index);
    return {
      result,
      cells,
      right: [...cells.values()].filter(({ mark }) => mark === "right").length,
      outOf: [...cells.values()].filter(isScored).length,
      again: earlier.some((other) => sameName(other, result)),
      sameAs: earlier.find((other) => result.at && sameTry(other, result))?.name,
    };
  });
  // The newest form of the quiz gives the title, and numbers the questions.
  const newest = results.toSorted((a, b) => b.at - a.at);
  return {
    title: newest[0].title,
    ids: [...new Set(newest.flatMap(({ answers }) => answers.map(([id]) => id)))],
    rows: rows.sort((a, b) =>
      a.result.name.localeCompare(b.result.name, site.words.lang, { sensitivity: "accent" }),
    ),
  };
}

/** @type {(now: string | undefined, then: string, slips: string[] | null) => Mark} */
function markOf(now, then, slips) {
  if (now === undefined) return "gone";
  if (shortStamp(now) !== then) return "older";
  return !slips ? "skipped" : slips.length ? "wrong" : "right";
}

/** @type {(grid: Grid, id: string) => {mark: Mark, slips: string[]}[]} Those that count for the class. */
export const answersTo = ({ rows }, id) =>
  rows.flatMap(({ cells, again }) => {
    const cell = cells.get(id);
    return cell && isScored(cell) && !again ? cell : [];
  });

/**
 * @param {Grid} grid
 * @param {Map<string, import("./page.js").Slips>} known
 */
export function commonest(grid, known) {
  const found = grid.ids.flatMap((id, index) => {
    const [answers, question] = [answersTo(grid, id), known.get(id)];
    return (question?.told ?? []).map((html, told) => ({
      html,
      id,
      number: index + 1,
      asked: answers.length,
      count: answers.filter(({ slips }) => slips.some((code) => question?.codes[code] === told))
        .length,
    }));
  });
  return found.filter(({ count }) => count).sort((a, b) => b.count - a.count);
}
