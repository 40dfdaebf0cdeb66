// Groups results by the quiz that they answer, and finds each quiz's title.
//
// Groups go by the questions answered. A quiz's key is not enough: older results have none, and a
// teacher may write next week's questions into this week's file.

import { say } from "../../../web/common/words.js";

/** @import {Quizzes} from "../quizzes.js" */
/** @import {ResultEntry} from "./store.js" */

/**
 * @typedef {object} ResultGroup
 * @property {ResultEntry[]} entries
 * @property {Set<string>} questionLists Each list of questions that was answered, in its order.
 * @property {Set<string | undefined>} origins The keys and pages that its results name.
 * @property {Set<string | number>} sources Its questions or, for a mixed test, its files.
 */

/** @type {(entries: ResultEntry[], about: Quizzes["about"]) => number[]} */
const filesOf = (entries, about) => [
  ...new Set(
    entries.flatMap(({ answers }) => answers.flatMap(([id]) => about.get(id)?.file ?? [])),
  ),
];

/** The result's page and quiz number, without any `.html`. @param {ResultEntry} entry */
const pageOf = ({ quiz }) => quiz.replace(/\.html(?=\d+$)/, "");

/** The end of a test's key, as in `#test-3fa9c1-7` for mix 7, or "". @param {ResultEntry} entry */
const testOf = ({ key = "" }) => /#test-[\w-]+$/.exec(key)?.[0] ?? "";

/**
 * One list of results for each quiz. The quiz with the most recently added result comes first.
 * @type {(entries: ResultEntry[], about: Quizzes["about"]) => ResultEntry[][]}
 */
export function byQuiz(entries, about) {
  /** @type {ResultGroup[]} */
  const groups = [];
  // Results with a key go first, so that those without one can join them.
  for (const entry of entries.toSorted((a, b) => Number(!a.key) - Number(!b.key))) {
    const ids = entry.answers.map(([id]) => id);
    const [questionList, files] = [`${ids} ${testOf(entry)}`, filesOf([entry], about)];
    // Two mixes of a test may share no question, but they draw on the same files.
    const sources = files.length > 1 ? files : ids;

    /** Whether the result is for another version of this quiz. @param {ResultGroup} group */
    function isEditOf(group) {
      if (!group.origins.has(entry.key ?? pageOf(entry))) return false;
      const shared = sources.filter((each) => group.sources.has(each)).length;
      const named = entry.key || group.entries.some(({ title }) => title === entry.title);
      return shared >= (named ? 1 : sources.length / 2);
    }
    let group =
      groups.find(({ questionLists }) => questionLists.has(questionList)) ?? groups.find(isEditOf);
    if (!group) {
      group = { entries: [], questionLists: new Set(), origins: new Set(), sources: new Set() };
      groups.push(group);
    }
    group.entries.push(entry);
    group.questionLists.add(questionList);
    group.origins.add(entry.key).add(pageOf(entry));
    for (const each of sources) group.sources.add(each);
  }
  /** @type {(a: ResultEntry, b: ResultEntry) => number} */
  const asAdded = (a, b) => entries.indexOf(a) - entries.indexOf(b);
  return groups
    .map((group) => group.entries.sort(asAdded))
    .sort((a, b) => asAdded(b[b.length - 1], a[a.length - 1]));
}

/**
 * A quiz's title in the teacher's language. If the site has none, the first result's is used.
 * @type {(entries: ResultEntry[], quizzes: Quizzes) => string}
 */
export function titleOf(entries, { files, mixes, about }) {
  const used = filesOf(entries, about).sort((a, b) => a - b);
  const page = mixes.find((each) => `${each.files}` === `${used}`);
  const test = entries.map(testOf).find(Boolean);
  const isMixed = used.length > 1 || test || entries.some(({ title }) => title === page?.title);
  const title = (isMixed ? page : files[used[0]])?.title;
  const mix = test?.split("-")[2];
  if (title === undefined) return entries[0].title;
  return mix ? say("script-hand-mix", { title, mix }) : title;
}
