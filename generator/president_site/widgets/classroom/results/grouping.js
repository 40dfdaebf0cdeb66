// Sorts results by the quiz that they answer, and names each quiz.
//
// The questions decide. A key alone won't do: older results have none, and a teacher may write next
// week's questions into this week's file.

import { say } from "../../../web/common/words.js";

/**
 * @typedef {import("./store.js").Entry} Entry
 * @typedef {import("../quizzes.js").Quizzes} Quizzes
 * @typedef {object} Group
 * @property {Entry[]} entries
 * @property {Set<string>} papers Each list of questions that was answered, in its order.
 * @property {Set<string | undefined>} origins The keys and pages that its results name.
 * @property {Set<string | number>} sources Its questions or, for a mixed test, its files.
 */

/** @type {(entries: Entry[], about: Quizzes["about"]) => number[]} */
const filesOf = (entries, about) => [
  ...new Set(
    entries.flatMap(({ answers }) => answers.flatMap(([id]) => about.get(id)?.file ?? [])),
  ),
];

/** @param {Entry} entry Its page and block, with or without the ending that some hosts drop. */
const placeOf = ({ quiz }) => quiz.replace(/\.html(?=\d+$)/, "");

/** @param {Entry} entry The end of a mixed test's key, as in `#test-3fa9c1-7` for its mix 7. */
const testOf = ({ key = "" }) => /#test-[\w-]+$/.exec(key)?.[0] ?? "";

/** @type {(entries: Entry[], about: Quizzes["about"]) => Entry[][]} The last added to comes first. */
export function byQuiz(entries, about) {
  /** @type {Group[]} */
  const groups = [];
  // Results with a key go first, so that those without one can join them.
  for (const entry of entries.toSorted((a, b) => Number(!a.key) - Number(!b.key))) {
    const ids = entry.answers.map(([id]) => id);
    const [paper, files] = [`${ids} ${testOf(entry)}`, filesOf([entry], about)];
    // Two papers of a mixed test may share no question, but they draw on the same files.
    const sources = files.length > 1 ? files : ids;

    /** @param {Group} group The quiz may have been edited since. */
    function isFormOf(group) {
      if (!group.origins.has(entry.key ?? placeOf(entry))) return false;
      const shared = sources.filter((each) => group.sources.has(each)).length;
      const named = entry.key || group.entries.some(({ title }) => title === entry.title);
      return shared >= (named ? 1 : sources.length / 2);
    }
    let group = groups.find(({ papers }) => papers.has(paper)) ?? groups.find(isFormOf);
    if (!group) {
      group = { entries: [], papers: new Set(), origins: new Set(), sources: new Set() };
      groups.push(group);
    }
    group.entries.push(entry);
    group.papers.add(paper);
    group.origins.add(entry.key).add(placeOf(entry));
    for (const each of sources) group.sources.add(each);
  }
  /** @type {(a: Entry, b: Entry) => number} */
  const asAdded = (a, b) => entries.indexOf(a) - entries.indexOf(b);
  return groups
    .map((group) => group.entries.sort(asAdded))
    .sort((a, b) => asAdded(b[b.length - 1], a[a.length - 1]));
}

/**
 * A quiz's title in the teacher's language. Only if the site has none is it the first pupil's.
 * @type {(entries: Entry[], quizzes: Quizzes) => string}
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
