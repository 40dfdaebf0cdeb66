// Ranks a site's sections by how well they answer a question. It knows nothing of the theme.
import { guesser } from "./guesser.js";
import { speller } from "./speller.js";
import { splitter, termsFor } from "./terms.js";

/**
 * @typedef {object} SearchSection
 * @property {string} address
 * @property {string} title
 * @property {string} page Its page's title, unless it is the top of that page.
 * @property {string[]} text Its paragraphs.
 * @property {string[]} asked Sample questions that it answers.
 * @property {boolean} last Whether it is listed after all other results.
 * @typedef {import("./terms.js").SearchWords & {sections: SearchSection[]}} SearchIndex
 * @typedef {any} LunrLibrary The library, which comes without types.
 */

const MOST_RESULTS = 8;
const LEAST_SHARE_OF_BEST = 0.3;
const WEIGHT = { text: 0.3, twoTerms: 0.35, neverAsked: 0.6, guess: 4, exact: 3 };
const CLUE = { term: 1, twoTerms: 0.5, word: 0.6, twoWords: 0.4 };

/** @type {(lunr: LunrLibrary, index: SearchIndex) => (question: string) => (SearchSection & {snippet: string})[]} */
export function finder(lunr, index) {
  const { sections } = index;
  const stem = stemmer(lunr, index.language);
  const split = splitter(index);
  const termsOf = termsFor(index, split, stem);
  /** @param {string} text */
  const read = (text) => termsOf(split(text));
  /** @param {boolean} last */
  const prose = (last) =>
    sections
      .filter((section) => section.last === last)
      .flatMap(({ title, text, asked }) => [title, ...text, ...asked].flatMap(split));
  const listed = [index.filler, index.glue, ...index.same.flat()].flatMap(split);
  const correct = speller(lunr, stem, [...listed, ...prose(false)], prose(true));

  const questions = sections.map(({ title, asked }) => [title, ...asked].map(read));
  const pooled = questions.map((each) => [each.flat()]);
  const texts = sections.map(({ title, text }) => [[title, ...text].flatMap(read)]);
  const scorers = [
    scorer(lunr, questions, 1),
    scorer(lunr, pooled, 0.2),
    scorer(lunr, texts, 0.75),
  ];

  /**
   * The features that the classifier sees: the search terms, and also every word's stem. Words such
   * as "he" and "my" are not search terms, but they hint at the question.
   * @param {string[]} words
   * @returns {import("./guesser.js").Clues}
   */
  const cluesIn = (words) => {
    const clues = new Map();
    for (const term of termsOf(words))
      clues.set(term, term.includes(" ") ? CLUE.twoTerms : CLUE.term);
    words.map(stem).forEach((word, n, all) => {
      clues.set(`"${word}`, CLUE.word);
      if (n) clues.set(`"${all[n - 1]} ${word}`, CLUE.twoWords);
    });
    return clues;
  };
  const withQuestions = sections.filter(({ asked }) => asked.length);
  const everAsked = new Set(questions.filter((_, n) => sections[n].asked.length).flat(2));
  const guess = guesser(
    withQuestions.map(({ title, asked, text: [opening = ""] }) =>
      [title, ...asked, ...opening.split(/[.:] /)].map(split).map(cluesIn),
    ),
  );

  return (question) => {
    const words = split(question).flatMap((word, n, all) => correct(word, n === all.length - 1));
    const terms = termsOf(words);
    if (!terms.length) return [];
    const [nearest, overall, text] = scorers.map((score) => score(terms));
    const probabilities = guess(cluesIn(words));
    // Trust the classifier only as far as the question's terms occur in the sample questions.
    const single = terms.filter((term) => !term.includes(" "));
    const trust = single.filter((term) => everAsked.has(term)).length / single.length;
    const scored = sections
      .map((section, n) => {
        const exact = Number(questions[n].some((known) => `${known}` === `${terms}`));
        const probability = probabilities[withQuestions.indexOf(section)] ?? 0;
        const shared = nearest[n] + overall[n] + WEIGHT.text * text[n];
        const match =
          WEIGHT.exact * exact + shared * (section.asked.length ? 1 : WEIGHT.neverAsked);
        const score = match + WEIGHT.guess * trust * Math.sqrt(probability);
        return { section, match, score };
      })
      .filter(({ match }) => match)
      .sort((a, b) => b.score - a.score);
    /** @param {string} paragraph */
    const matches = (paragraph) => read(paragraph).some((term) => terms.includes(term));
    return scored
      .filter(({ match }) => match > LEAST_SHARE_OF_BEST * scored[0].match)
      .map(({ section }) => section)
      .slice(0, MOST_RESULTS)
      .sort((a, b) => Number(a.last) - Number(b.last))
      .map((section) => {
        // A section that has sample questions opens with their answer.
        const matching = section.asked.length ? undefined : section.text.find(matches);
        return { ...section, snippet: matching ?? section.text[0] ?? "" };
      });
  };
}

/** @type {(lunr: LunrLibrary, language: string) => (word: string) => string} */
function stemmer(lunr, language) {
  const stem = (lunr[language] ?? lunr).stemmer;
  const stems = new Map();
  // Short words are left alone, or "one" would become "on".
  return (word) => {
    if (word.length <= 3) return word;
    if (!stems.has(word)) stems.set(word, stem(new lunr.Token(word)).toString());
    return stems.get(word);
  };
}

/**
 * Gives each section the BM25 score of its best passage, as a share of the top score.
 * @param {LunrLibrary} lunr
 * @param {string[][][]} sections The terms of each passage of each section.
 * @param {number} lengthCost From 0 to 1: how much a passage loses by being long.
 * @returns {(terms: string[]) => number[]}
 */
function scorer(lunr, sections, lengthCost) {
  const builder = new lunr.Builder();
  builder.field("terms");
  builder.b(lengthCost);
  builder.k1(3);
  sections.forEach((passages, section) => {
    for (const [n, terms] of passages.entries()) builder.add({ id: `${section}.${n}`, terms });
  });
  const index = builder.build();
  return (terms) => {
    /** @type {{ref: string, score: number}[]} */
    const hits = index.query((/** @type {LunrLibrary} */ query) => {
      for (const term of new Set(terms)) {
        query.term(term, { boost: term.includes(" ") ? WEIGHT.twoTerms : 1 });
      }
    });
    const scores = sections.map(() => 0);
    for (const { ref, score } of hits) scores[Number.parseInt(ref, 10)] ||= score / hits[0].score;
    return scores;
  };
}
