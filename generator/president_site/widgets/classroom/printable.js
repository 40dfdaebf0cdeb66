// The quizzes and mixed tests that the worksheets page offers.

import { data } from "../../web/common/data.js";
import { say } from "../../web/common/words.js";
import { testQuestions } from "../quiz/mix.js";

/**
 * @typedef {object} Printable
 * @property {string} title
 * @property {string[]} ids Its questions' ids.
 * @property {boolean} listed If false, the menu has it only when a link asks for it.
 * @property {string} [name] The file name, if it is a quiz.
 * @property {number} [mix] The mix number, if it is a test.
 */

/**
 * @param {HTMLElement} widget
 * @param {import("./quizzes.js").Quizzes} quizzes
 * @returns {Promise<(mix: number) => Printable[]>} Lists them all, adding each test in that mix.
 */
export async function printables(widget, { files, mixes }) {
  const tests = mixes.filter(({ test }) => test);
  const [index] = tests.length ? await data(widget, "questions") : [];

  // A quiz that a translation leaves in the original is not listed.
  const ofFiles = files.map(({ name, title, left, questions }) => ({
    name,
    title,
    ids: questions.map(([id]) => id),
    listed: !left,
  }));
  /** @param {number} mix */
  const testsInMix = (mix) =>
    tests.map(({ title, files: used }) => {
      const names = used.map((file) => files[file].name);
      return {
        mix,
        title: mix ? say("script-hand-mix", { title, mix: `${mix}` }) : title,
        ids: testQuestions(index.questions, names, mix),
        listed: !mix,
      };
    });
  return (mix) => [...ofFiles, ...testsInMix(0), ...(mix ? testsInMix(mix) : [])];
}
