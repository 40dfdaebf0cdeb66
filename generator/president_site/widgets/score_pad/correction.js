// An earlier round, being tapped again. The pad is unchanged until the correction is saved.

import { place } from "../../web/common/place.js";
import { emptyRound } from "./evening.js";
import { same } from "./store.js";

/**
 * @typedef {import("../../web/types/calls.js").PadRound} Round
 * @typedef {import("./store.js").KeptEvening} KeptEvening
 * @typedef {object} Draft
 * @property {number} id The evening's.
 * @property {number} at The round's index.
 * @property {Round} was
 * @property {Round} round
 */

export class Correction {
  #place = place("pad correction");
  /** @type {Draft | null} */
  draft = null;

  constructor() {
    this.#keep(this.#place.left);
  }

  /** @type {(evening: KeptEvening, at: number) => void} */
  begin({ id, rounds }, at) {
    this.#keep({ id, at, was: rounds[at], round: emptyRound(rounds[at].players) });
  }

  /** @param {(round: Round) => unknown} change */
  edit(change) {
    if (this.draft) change(this.draft.round);
    this.#keep(this.draft);
  }

  end() {
    this.#keep(null);
  }

  /** @param {KeptEvening | undefined} evening Whether it still has the round that is being corrected. */
  fits(evening) {
    if (!this.draft || evening?.id !== this.draft.id) return false;
    const [now, was] = [evening.rounds[this.draft.at], this.draft.was];
    return same([now?.players, now?.out, now?.fouled], [was.players, was.out, was.fouled]);
  }

  /** @type {(evening: KeptEvening) => KeptEvening} The evening as if it ended with the draft. */
  shown(evening) {
    if (!this.draft) return evening;
    const rounds = [...evening.rounds.slice(0, this.draft.at), this.draft.round];
    return { ...evening, rounds, amended: undefined };
  }

  /** @param {Draft | null} draft */
  #keep(draft) {
    this.draft = draft;
    this.#place.keep(draft);
  }
}
