// The mixed test and the review: quizzes put together from the whole site's questions.

import { linked, onLink } from "../../web/common/address.js";
import { data } from "../../web/common/data.js";
import { make, one } from "../../web/common/dom.js";
import { say } from "../../web/common/words.js";
import { attemptById, LAST_MIX } from "./attempts.js";
import { standing } from "./progress.js";
import runQuiz from "./quiz.js";

/**
 * @typedef {object} Index As `president_site.widgets.quiz.data` writes it.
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
  let shown = "";

  /** @param {import("./sitting.js").Place} place The questions of an attempt that is yet to begin. */
  function choose({ mix = 0 }) {
    if (quizzes) return testQuestions(questions, quizzes, mix);
    const known = standing();
    const ids = Object.keys(questions).filter((id) => known(id, questions[id].stamp).toReview);
    return seededOrder(ids, `${ids.length}`);
  }

  /** @param {import("./sitting.js").Place} place */
  async function deal(place) {
    const begun = attemptById(place.attempt)?.questions.map(({ id }) => id);
    const ids = begun?.filter((id) => Object.hasOwn(questions, id)) ?? choose(place);
    if (JSON.stringify(ids) === shown) return;
    const files = new Set(ids.map((id) => `questions-${questions[id].file}`));
    const html = Object.assign({}, ...(await data(widget, ...files)));
    shown = JSON.stringify(ids);
    holder.innerHTML = ids.map((id) => html[id]).join("");
    if (!ids.length) holder.append(make("div.say.right", say("script-review-empty")));
  }

  function linkedMix() {
    const mix = Number.parseInt(linked("mix") ?? "", 10);
    return quizzes && mix > 0 && mix <= LAST_MIX ? mix : undefined;
  }

  const startOver = await runQuiz(widget, { deal, linkedMix });
  if (quizzes) onLink(["mix"], startOver);
}

/** @type {(questions: Index["questions"], quizzes: string[], mix: number) => string[]} Their ids. */
export function testQuestions(questions, quizzes, mix) {
  const ids = Object.keys(questions).filter((id) => quizzes.includes(questions[id].quiz));
  return seededOrder(spread(seededOrder(ids, `${mix}`), questions), `${mix} asked`);
}

/** @type {(ids: string[], seed: string) => string[]} A shuffle that is the same on every device. */
const seededOrder = (ids, seed) =>
  ids.toSorted((a, b) => hash(`${seed} ${a}`) - hash(`${seed} ${b}`));

/** @param {string} text FNV-1a, with a shift so that its last letters reach every bit. */
const hash = (text) =>
  [...`${text}  `].reduce(
    (sum, letter) => Math.imul(sum ^ (sum >>> 15) ^ letter.charCodeAt(0), 0x1000193),
    0x811c9dc5,
  );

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
  return chosen;
}
