// Boils text down to terms, so that two ways of saying a thing meet. It knows no language itself.

/**
 * @typedef {object} Words A site's `search-words.yaml`.
 * @property {string} language
 * @property {string} filler
 * @property {string} glue
 * @property {string[][]} same
 * @property {Record<string, string>[]} patterns
 */

/** @type {(text: string) => string[]} */
export const split = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * @param {Words} words
 * @param {(word: string) => string} stem
 * @returns {(words: string[]) => string[]} The terms, and then each two that stand together.
 */
export function termsFor({ filler, glue, same, patterns }, stem) {
  const dropped = new Set(split(filler));
  const ways = same.flatMap((group) =>
    group.map((way) => ({ said: split(way), name: split(group[0]).join("") })),
  );
  const names = new Map(
    ways.filter(({ said }) => said.length === 1).map(({ said, name }) => [stem(said[0]), name]),
  );
  /** @param {string[]} words */
  const plain = (words) =>
    words.filter((word) => !dropped.has(word)).map((word) => names.get(stem(word)) ?? stem(word));

  // A phrase is made of plain words, so "play again" also stands for "laying again".
  const phrases = new Map(
    ways
      .map(({ said, name }) => /** @type {const} */ ([plain(said).join(" "), name]))
      .filter(([phrase]) => phrase.includes(" ")),
  );
  const longestFirst = [...phrases.keys()].sort((a, b) => b.length - a.length);
  const anyPhrase = wholeWords(longestFirst.join("|"));
  const rewrites = patterns.flatMap(Object.entries).map(([from, to]) => [wholeWords(from), to]);
  const weak = new Set(plain(split(glue)));

  return (words) => {
    let text = plain(words).join(" ");
    text = text.replace(anyPhrase, (phrase) => phrases.get(phrase) ?? phrase);
    for (const [from, to] of rewrites) text = text.replace(from, to);
    const terms = text.split(" ").filter((term) => term && !weak.has(term));
    return [...terms, ...terms.slice(1).map((term, n) => `${terms[n]} ${term}`)];
  };
}

/** @param {string} pattern */
const wholeWords = (pattern) => new RegExp(`(?<!\\S)(?:${pattern})(?!\\S)`, "g");
