// The draft of a round that is being corrected. The evening is unchanged until the draft is saved.

import { place } from "../../web/common/place.js";
import { same } from "../../web/common/storage.js";
import { emptyRound } from "./evening.js";

/** @import {PadRound} from "../../web/types/calls.js" */
/** @import {KeptEvening} from "./store.js" */

/**
 * @typedef {object} RoundDraft
 * @property {number} id The evening's id.
 * @property {number} at The round's index.
 * @property {PadRound} was The round before the correction.
 * @property {PadRound} round
 */

export class Correction {
  #place = place("pad correction");
  /** @type {RoundDraft | null} */
  draft = null;

  constructor() {
    this.#keep(this.#place.restored);
  }

  /** @type {(evening: KeptEvening, at: number) => void} */
  begin({ id, rounds }, at) {
    this.#keep({ id, at, was: rounds[at], round: emptyRound(rounds[at].players) });
  }

  /** @param {(round: PadRound) => unknown} change */
  edit(change) {
    if (this.draft) change(this.draft.round);
    this.#keep(this.draft);
  }

  end() {
    this.#keep(null);
  }

  /** @type {(evening?: KeptEvening) => boolean} Whether the draft's round is unchanged in it. */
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

  /** @param {RoundDraft | null} draft */
  #keep(draft) {
    this.draft = draft;
    this.#place.keep(draft);
  }
}
