// Checks the shape of a saved game, and compares two copies. Only the engine checks its moves.

import { isListOf, isRecordOf, isText } from "../../../web/common/storage.js";

/** @import {Save as EngineSave} from "../../../web/types/calls.js" */

/**
 * An imported game keeps the one that it `replaces`, in case the engine can't open the import.
 * @typedef {EngineSave & {replaces?: EngineSave}} Save
 */

/** @param {any} rules */
export const areRules = (rules) => isText(rules?.preset) && isRecordOf(rules, isText);

/** @param {any} round */
const isDealt = (round) => isListOf(round?.hands, isText) && Number.isInteger(round.turn);

/** @type {(save: any) => boolean} */
export const isSave = (save) =>
  isDealt(save?.start) &&
  areRules(save.start.rules) &&
  isListOf(save.start.names, isText) &&
  isListOf(save.moves, isText) &&
  isListOf(save.later, (round) => isDealt(round) && isListOf(round.moves, isText)) &&
  [save.version, save.you, save.seed, save.rounds, save.target].every(Number.isInteger) &&
  isText(save.level) &&
  (save.replaces === undefined || isSave(save.replaces));

/** @param {Save} save */
const movesMade = ({ moves, later }) =>
  later.reduce((sum, round) => sum + 1 + round.moves.length, moves.length);

// Whether `one` has more moves than `other`, a copy of the same game.
/** @type {(one: Save, other: Save) => boolean} */
export const isFurther = (one, other) => movesMade(one) > movesMade(other);

// An imported game as it is stored, with the game that it replaces as a fallback.
/** @type {(theirs: Save, mine: Save | null | undefined) => Save} */
export const replacing = (theirs, mine) =>
  mine ? { ...theirs, replaces: mine.replaces ?? mine } : theirs;
