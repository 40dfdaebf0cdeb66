// Boils text down to terms, so that two ways of saying a thing meet. It knows no language itself.

/**
 * @typedef {object} Words A site's `search-words.yaml`.
 * @property {string} language
 * @property {Record<string, string>[]} spelling
 * @property {string} filler
 * @property {string} glue
 * @property {string[][]} same
 * @property {Record<string, string>[]} patterns
 * @typedef {[from: RegExp, to: string]} Rewrite
 */

/** @type {(words: Words) => (text: string) => string[]} */
export function splitter({ spelling }) {
  /** @type {Rewrite[]} */
  const rules = spelling.flatMap(Object.entries).map(([from, to]) => [new RegExp(from, "g"), to]);
  return (text) => {
    const typed = text.normalize("NFKC").toLowerCase().replace(/['’]/g, "");
    return unaccented(spaced(rewritten(typed, rules))).match(/[\p{L}\p{N}]+/gu) ?? [];
  };
}

/**
 * @param {Words} words
 * @param {(text: string) => string[]} split
 * @param {(word: string) => string} stem
 * @returns {(words: string[]) => string[]} The terms, and then each two that stand together.
 */
export function termsFor({ filler, glue, same, patterns }, split, stem) {
  const dropped = new Set(split(filler));
  const ways = same.flatMap((group) =>
    group.map((way) => ({ said: split(way), name: split(group[0]).join("") })),
  );
  const single = ways.filter(({ said }) => said.length === 1);
  // A word as it is listed comes before its stem, which "Spieler" shares with "spielen".
  const byWord = new Map(single.map(({ said, name }) => [said[0], name]));
  const byStem = new Map(single.map(({ said, name }) => [stem(said[0]), name]));
  /** @param {string[]} words */
  const plain = (words) =>
    words
      .filter((word) => !dropped.has(word))
      .map((word) => byWord.get(word) ?? byStem.get(stem(word)) ?? stem(word));

  // A phrase is made of plain words, so "play again" also stands for "laying again".
  const phrases = new Map(
    ways
      .map(({ said, name }) => /** @type {const} */ ([plain(said).join(" "), name]))
      .filter(([phrase]) => phrase.includes(" ")),
  );
  const longestFirst = [...phrases.keys()].sort((a, b) => b.length - a.length);
  const anyPhrase = wholeWords(longestFirst.join("|"));
  /** @type {Rewrite[]} */
  const rewrites = patterns
    .flatMap(Object.entries)
    .map(([from, to]) => [wholeWords(unaccented(from)), unaccented(to)]);
  const weak = new Set(plain(split(glue)));

  return (words) => {
    let text = plain(words).join(" ");
    text = text.replace(anyPhrase, (phrase) => phrases.get(phrase) ?? phrase);
    text = rewritten(text, rewrites);
    const terms = text.split(" ").filter((term) => term && !weak.has(term));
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
