// The quizzes and mixed tests that the worksheets page offers.

import { data } from "../../web/common/data.js";
import { say } from "../../web/common/words.js";
import { testQuestions } from "../quiz/mix.js";

/**
 * @typedef {object} Printable
 * @property {string} title
 * @property {string[]} ids Its questions.
 * @property {boolean} listed If not, only its own link offers it.
 * @property {string} [name] A quiz's file.
 * @property {number} [mix] A test's.
 */

/**
 * @param {HTMLElement} widget
 * @param {import("./quizzes.js").Quizzes} quizzes
 * @returns {Promise<(mix: number) => Printable[]>} Lists them, with each test in that mix as well.
 */
export async function printables(widget, { files, mixes }) {
  const tests = mixes.filter(({ test }) => test);
  const [index] = tests.length ? await data(widget, "questions") : [];

  // A quiz that a translation leaves in the original is not listed.
  const whole = files.map(({ name, title, left, questions }) => ({
    name,
    title,
    ids: questions.map(([id]) => id),
    listed: !left,
  }));
  /** @param {number} mix */
  const dealt = (mix) =>
    tests.map(({ title, files: used }) => {
      const names = used.map((file) => files[file].name);
      return {
        mix,
        title: mix ? say("script-hand-mix", { title, mix: `${mix}` }) : title,
        ids: testQuestions(index.questions, names, mix),
        listed: !mix,
      };
    });
  return (mix) => [...whole, ...dealt(0), ...(mix ? dealt(mix) : [])];
}
