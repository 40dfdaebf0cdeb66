// Reduces text to search terms, so that two ways of saying a thing match. The word lists that it
// needs come from the site's `search-words.yaml`.

/**
 * @typedef {object} SearchWords That file's content.
 * @property {string} language
 * @property {Record<string, string>[]} spelling Replacements made before text is split into words.
 * @property {string} filler Words that are dropped at once.
 * @property {string} glue Words that are dropped after phrases and patterns have matched.
 * @property {string[][]} same Groups of synonyms.
 * @property {Record<string, string>[]} patterns
 * @typedef {[from: RegExp, to: string]} Rewrite
 */

/** @type {(words: SearchWords) => (text: string) => string[]} */
export function splitter({ spelling }) {
  /** @type {Rewrite[]} */
  const rules = spelling.flatMap(Object.entries).map(([from, to]) => [new RegExp(from, "g"), to]);
  return (text) => {
    const typed = text.normalize("NFKC").toLowerCase().replace(/['’]/g, "");
    return unaccented(spaced(rewritten(typed, rules))).match(/[\p{L}\p{N}]+/gu) ?? [];
  };
}

/**
 * Makes a function that turns words into search terms, followed by each neighbouring pair.
 * @type {(words: SearchWords, split: (text: string) => string[], stem: (word: string) => string) => (words: string[]) => string[]}
 */
export function termsFor({ filler, glue, same, patterns }, split, stem) {
  const dropped = new Set(split(filler));
  const synonyms = same.flatMap((group) =>
    group.map((synonym) => ({ said: split(synonym), name: split(group[0]).join("") })),
  );
  const single = synonyms.filter(({ said }) => said.length === 1);
  // Look up the exact word before its stem, since "Spieler" and "spielen" share a stem.
  const byWord = new Map(single.map(({ said, name }) => [said[0], name]));
  const byStem = new Map(single.map(({ said, name }) => [stem(said[0]), name]));
  /** @param {string[]} words */
  const normalised = (words) =>
    words
      .filter((word) => !dropped.has(word))
      .map((word) => byWord.get(word) ?? byStem.get(stem(word)) ?? stem(word));

  // A phrase is matched on normalised words, so "play again" also stands for "laying again".
  const phrases = new Map(
    synonyms
      .map(({ said, name }) => /** @type {const} */ ([normalised(said).join(" "), name]))
      .filter(([phrase]) => phrase.includes(" ")),
  );
  const longestFirst = [...phrases.keys()].sort((a, b) => b.length - a.length);
  const anyPhrase = wholeWords(longestFirst.join("|"));
  /** @type {Rewrite[]} */
  const rewrites = patterns
    .flatMap(Object.entries)
    .map(([from, to]) => [wholeWords(unaccented(from)), unaccented(to)]);
  const glueTerms = new Set(normalised(split(glue)));

  return (words) => {
    let text = normalised(words).join(" ");
    text = text.replace(anyPhrase, (phrase) => phrases.get(phrase) ?? phrase);
    text = rewritten(text, rewrites);
    const terms = text.split(" ").filter((term) => term && !glueTerms.has(term));
    return [...terms, ...terms.slice(1).map((term, n) => `${terms[n]} ${term}`)];
  };
}

/** @type {(text: string, rules: Rewrite[]) => string} */
const rewritten = (text, rules) => rules.reduce((done, [from, to]) => done.replace(from, to), text);

/** @param {string} text */
const unaccented = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ı", "i");

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]+/gu;

/** @param {string} text Chinese, Japanese and Thai put no spaces between words, so add them. */
const spaced = (text) =>
  text.replace(UNSPACED, (run) => {
    const words = new Intl.Segmenter([], { granularity: "word" }).segment(run);
    return ` ${Array.from(words, ({ segment }) => segment).join(" ")} `;
  });

/** @param {string} pattern */
const wholeWords = (pattern) => new RegExp(`(?<!\\S)(?:${pattern})(?!\\S)`, "g");
