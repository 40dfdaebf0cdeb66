// A classifier (softmax regression) that learns from sample questions which section answers one.
// Unlike matching words, it also learns which clues count against a section.

/** @typedef {Map<string, number>} Clues A text's features, each with its strength. */

const PASSES = 6;
const STEP = 2;
// Smaller errors cause no update. Most are this small, so that saves much of the work.
const LEAST_ERROR = 0.003;

/**
 * @param {Clues[][]} answers For each section, the clues of each of its sample questions.
 * @returns {(clues: Clues) => Float64Array} Gives the probability of each section.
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
  const weighted = (clues) => {
    const length = Math.sqrt([...clues.values()].reduce((sum, each) => sum + each ** 2, 0));
    return [...clues].flatMap(([clue, strength]) => {
      const row = weights.get(clue);
      return row ? [{ row, strength: strength / length }] : [];
    });
  };

  /** @param {ReturnType<typeof weighted>} clues */
  const probabilities = (clues) => {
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

  // Interleave the answers' examples in a fixed order, as a run of one answer would undo the rest.
  const samples = answers
    .flatMap((examples, answer) =>
      examples.map((clues, n) => ({
        answer,
        clues: weighted(clues),
        at: (n + 0.5) / examples.length,
      })),
    )
    .sort((a, b) => b.at - a.at);
  /** @param {(typeof samples)[number]} sample */
  const learn = ({ answer, clues }) => {
    const errors = probabilities(clues);
    errors[answer] -= 1;
    for (let n = 0; n < errors.length; n++) {
      if (Math.abs(errors[n]) < LEAST_ERROR) continue;
      for (const { row, strength } of clues) row[n] -= STEP * strength * errors[n];
    }
  };
  for (let pass = 0; pass < PASSES; pass++) samples.forEach(learn);
  return (clues) => probabilities(weighted(clues));
}
