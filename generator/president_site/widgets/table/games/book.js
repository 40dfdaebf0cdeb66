/**
 * The engine's answers at the start of a game, which the build worked out.
 * @typedef {import("../../../web/types/calls.js").TableState} State
 * @typedef {{state: State, answers: Record<string, any>}} Book
 */

/** @type {(answers: Book["answers"], save: State["save"], name: string, cards?: unknown) => any} */
export const lookUp = (answers, { moves }, name, cards) =>
  answers[[moves.join(" "), name, Array.isArray(cards) ? cards.join(" ") : ""].join("|")];
