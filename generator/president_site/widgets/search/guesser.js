// Learns which clues point to which answer, from examples of each: softmax regression.
// Unlike a word match, it learns that a clue counts against the answers that are easily confused.

/** @typedef {Map<string, number>} Clues What a text contains, and how much each thing counts. */

const PASSES = 6;
const STEP = 2;
// Most answers are nowhere near, and leaving them alone saves much of the work.
const LEAST_ERROR = 0.003;

/**
 * @param {Clues[][]} answers The examples of each answer.
 * @returns {(clues: Clues) => Float64Array} How likely each answer is.
 */
export function guesser(answers) {
  /** @type {Map<string, Float32Array>} */
  const weights = new Map();
  for (const clues of answers.flat()) {
    for (const clue of clues.keys()) {
      if (!weights.has(clue)) weights.set(clue, new Float32Array(answers.length));
    }
  }

  /** @param {Clues} clues */
  const known = (clues) => {
    const length = Math.sqrt([...clues.values()].reduce((sum, each) => sum + each ** 2, 0));
    return [...clues].flatMap(([clue, strength]) => {
      const row = weights.get(clue);
      return row ? [{ row, strength: strength / length }] : [];
    });
  };

  /** @param {ReturnType<typeof known>} clues */
  const chances = (clues) => {
    const odds = new Float64Array(answers.length);
    for (const { row, strength } of clues) {
      for (let n = 0; n < odds.length; n++) odds[n] += row[n] * strength;
    }
    let total = 0;
    for (let n = 0; n < odds.length; n++) {
      odds[n] = Math.exp(odds[n]);
      total += odds[n];
    }
    for (let n = 0; n < odds.length; n++) odds[n] /= total;
    return odds;
  };

  // The answers take turns, since a run of one would undo the rest. Nothing is left to chance.
  const lessons = answers
    .flatMap((examples, answer) =>
      examples.map((clues, n) => ({
        answer,
        clues: known(clues),
        at: (n + 0.5) / examples.length,
      })),
    )
    .sort((a, b) => b.at - a.at);
  /** @param {(typeof lessons)[number]} lesson */
  const learn = ({ answer, clues }) => {
    const errors = chances(clues);
    errors[answer] -= 1;
    for (let n = 0; n < errors.length; n++) {
      if (Math.abs(errors[n]) < LEAST_ERROR) continue;
      for (const { row, strength } of clues) row[n] -= STEP * strength * errors[n];
    }
  };
  for (let pass = 0; pass < PASSES; pass++) lessons.forEach(learn);
  return (clues) => chances(known(clues));
}
