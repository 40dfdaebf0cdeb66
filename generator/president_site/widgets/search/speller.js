// Corrects a search word that the site doesn't use into words that it does.

const LONGEST = 30;
const SHORTEST_HALF = 3;
const SHORTEST_ALONE = 5;

/**
 * Returns a function that completes an unfinished word, or fixes one typo, with the commonest word
 * that fits. Failing that, it splits a compound such as "Jokerregel" into the halves it knows.
 * @param {import("./finder.js").LunrLibrary} lunr
 * @param {(word: string) => string} stem
 * @param {string[]} words The site's words, each as often as it is used.
 * @param {string[]} lastWords The words of pages listed last, perhaps in another language.
 * @returns {(word: string, unfinished: boolean) => string[]}
 */
export function speller(lunr, stem, words, lastWords) {
  const uses = new Map(lastWords.map((word) => [word, 0]));
  /** @param {string} word */
  const usesOf = (word) => uses.get(word) ?? 0;
  for (const word of words) uses.set(word, usesOf(word) + 1);
  const spellings = [...uses.keys()].sort();
  const stems = new Set(spellings.map(stem));
  const mainStems = new Set(words.map(stem));
  const tokens = lunr.TokenSet.fromArray(spellings);
  /** @param {string} word */
  const known = (word) => stems.has(stem(word));

  /** @param {string} word */
  const oneEditAway = (word) => {
    if (word.length <= 4) return [];
    /** @type {string[]} */
    const found = tokens.intersect(lunr.TokenSet.fromFuzzyString(word, 1)).toArray();
    return found.filter((each) => each[0] === word[0]);
  };

  /** @param {string} word */
  const splitCompound = (word) => {
    const cuts = Array.from(word, (_, n) => [word.slice(0, n), word.slice(n)]).filter((halves) =>
      halves.every((half) => half.length >= SHORTEST_HALF),
    );
    const [longest] = cuts
      .flat()
      .filter((half) => half.length >= SHORTEST_ALONE && uses.has(half))
      .sort((a, b) => b.length - a.length);
    return cuts.findLast((halves) => halves.every(known)) ?? [longest ?? word];
  };

  return (word, unfinished) => {
    if (word.length > LONGEST || mainStems.has(stem(word))) return [word];
    const longer = unfinished ? spellings.filter((each) => each.startsWith(word)) : [];
    // Complete "far" to "Farbe" on a German site, although its English manual has the word "far".
    if (known(word) && !longer.some(usesOf)) return [word];
    const [best] = (longer.length ? longer : oneEditAway(word)).sort(
      (a, b) => usesOf(b) - usesOf(a),
    );
    return best ? [best] : splitCompound(word);
  };
}
