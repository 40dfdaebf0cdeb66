// Looks up the engine's answers that the build prepared. `key_of` in data.py makes the keys.

/**
 * @typedef {import("../../../web/types/calls.js").TableState} State
 * @typedef {{state: State, answers: Record<string, any>}} Prepared
 */

/** @type {(answers: Prepared["answers"], save: State["save"], name: string, cards?: unknown) => any} */
export const lookUp = (answers, { moves }, name, cards) =>
  answers[[moves.join(" "), name, Array.isArray(cards) ? cards.join(" ") : ""].join("|")];
