// The mixed test and the review: quizzes put together from the whole site's questions.

import { data } from "../common/data.js";
import { all, make, one, shuffled } from "../common/dom.js";
import { say } from "../common/words.js";
import { progress, standing } from "./progress.js";
import { idOf, placeOf, runQuiz } from "./quiz.js";

/**
 * @typedef {import("./quiz.js").Run} Run
 * @typedef {object} Index As `president_site.build.data` writes it.
 * @property {Record<string, {stamp: string, topic: string, quiz: string, file: number, page: string}>} questions
 * @property {Record<string, string>} titles By topic.
 * @property {Record<string, string>} links By topic.
 * @property {Record<string, string>} pages
 * @property {string[]} optional The quizzes that count only once they have been tried.
 */

const TEST_LENGTH = 20;

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  /** @type {Index[]} */
  const [{ questions }] = await data(widget, "questions");
  const holder = one(widget, ".pr-questions");
  const quizzes = JSON.parse(widget.dataset.quizzes ?? "null");

  function candidates() {
    const known = standing();
    return Object.keys(questions).filter((id) =>
      quizzes ? quizzes.includes(questions[id].quiz) : known(id, questions[id].stamp).toReview,
    );
  }

  /** @param {string[]} ids */
  async function show(ids) {
    const files = new Set(ids.map((id) => `questions-${questions[id].file}`));
    const html = Object.assign({}, ...(await data(widget, ...files)));
    holder.innerHTML = ids.map((id) => html[id]).join("");
    if (!ids.length) holder.append(make("div.say.right", say("script-review-empty")));
  }

  const deal = () =>
    show(quizzes ? spread(shuffled(candidates()), questions) : shuffled(candidates()));

  /** @param {string[]} ids Whether they can still be asked: a review must be the whole list. */
  function holds(ids) {
    const due = candidates();
    return ids.every((id) => due.includes(id)) && (quizzes || ids.length === due.length);
  }

  const { earlier, left } = placeOf(widget);
  const begun = left ?? (quizzes && earlier && unfinished(earlier, questions));
  /** @type {Run | null} */
  const run = begun?.ids.length && holds(begun.ids) ? begun : null;
  await (run ? show(run.ids) : deal());
  const startAgain = runQuiz(widget, run, deal);
  progress.watch(
    (elsewhere) => elsewhere && !holds(all(holder, "pr-question").map(idOf)) && startAgain(),
  );
}

/** @type {(run: Run, about: Index["questions"]) => Run | null} A test goes on at any later visit. */
function unfinished(run, about) {
  const id = run.ids[run.at];
  const answered = standing()(id, about[id]?.stamp).at >= run.since;
  return id ? { ...run, at: run.at + Number(answered) } : null;
}

/**
 * A question from every quiz, and one on every rule before a second on any.
 * @type {(ids: string[], about: Index["questions"]) => string[]}
 */
function spread(ids, about) {
  /** @type {string[]} */
  const chosen = [];
  /** @type {(id: string, kind: "quiz" | "topic") => number} */
  const alike = (id, kind) =>
    chosen.filter((other) => about[other][kind] === about[id][kind]).length;
  for (let rest = ids; rest.length; rest = rest.filter((id) => id !== chosen.at(-1))) {
    const unasked = rest.filter((id) => !alike(id, "quiz"));
    if (!unasked.length && chosen.length >= TEST_LENGTH) break;
    const pool = unasked.length ? unasked : rest;
    chosen.push(pool.reduce((best, id) => (alike(id, "topic") < alike(best, "topic") ? id : best)));
  }
  return shuffled(chosen);
}
