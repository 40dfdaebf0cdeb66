// One tab's sitting at a quiz: which attempt it is on, and where in it. It draws nothing.

import { shuffled } from "../../web/common/dom.js";
import { place } from "../../web/common/place.js";
import {
  attemptById,
  attempts,
  isRight,
  looseAnswers,
  randomId,
  saveAttempt,
  withAnswers,
} from "./attempts.js";

/**
 * @typedef {import("./attempts.js").Attempt} Attempt
 * @typedef {object} Place What a reload or Back finds again.
 * @property {string} attempt Its id.
 * @property {number} [mix]
 * @property {number} at
 * @property {string[]} reopened Questions that are being answered anew, so their last answer is hidden.
 * @property {string[]} [retrying] The missed questions, while only they are gone through.
 * @property {boolean} [begun] An attempt is stored only from its first answer on.
 * @property {boolean} [arriving] Nobody has said yet whether an earlier attempt is theirs.
 * @property {number} [until] After this time, whoever comes back to the tab may be somebody else.
 * @property {boolean} [handedIn] That was the last thing done, so the device may have been passed on.
 */

const SAME_PERSON_MS = 30 * 60_000;

/** @type {(start?: Partial<Place>) => Place} The start of a new attempt. */
export const freshPlace = (start) => ({ attempt: randomId(), at: 0, reopened: [], ...start });

/** @type {(attempt: Attempt) => Place} Its end screen, or else the question after its last answer. */
export const placeIn = ({ id, mix, finished, questions }) =>
  freshPlace({
    attempt: id,
    mix,
    begun: true,
    at: finished ? questions.length : questions.findLastIndex(({ first }) => first) + 1,
  });

export class Sitting {
  /**
   * @param {string} quiz Its key.
   * @param {() => import("./attempts.js").Asked[]} onPage The questions that the page now holds.
   */
  constructor(quiz, onPage) {
    const { left, keep } = place(`quiz ${quiz}`);
    this.quiz = quiz;
    this.onPage = onPage;
    this.keep = keep;
    /** @type {Place} */
    this.place = left ?? freshPlace();
  }

  /** Whether someone who reloads the page, or comes Back to it, is put at this place unasked. */
  get mayGoOn() {
    return !(this.isStale || this.place.handedIn || this.isErased);
  }

  get isStale() {
    return Date.now() > (this.place.until ?? 0);
  }

  /** Progress has been reset, in this tab or another. */
  get isErased() {
    return Boolean(this.place.begun) && !attemptById(this.place.attempt);
  }

  /** @returns {Attempt} */
  get attempt() {
    const { attempt: id, mix } = this.place;
    const stored = attemptById(id);
    const questions = withAnswers(this.onPage(), stored?.questions);
    return { id, quiz: this.quiz, mix, at: 0, ...stored, questions };
  }

  /** The questions that are being gone through, in their order. */
  get round() {
    const { questions } = this.attempt;
    return (
      this.place.retrying?.flatMap((id) => questions.filter((it) => it.id === id)) ?? questions
    );
  }

  /**
   * The attempts at this quiz on this device, newest first, if the visitor has yet to say whether
   * one is theirs.
   * @returns {Attempt[]}
   */
  earlierAttempts(isTest = false) {
    if (!this.place.arriving) return [];
    const { mix } = this.place;
    const stored = attempts
      .read()
      .newestFirst.filter((it) => it.quiz === this.quiz && (!mix || it.mix === mix));
    if (isTest) return stored;
    return (stored.length ? stored : [{ ...this.attempt, questions: looseAnswers() }])
      .map((it) => ({ ...it, questions: withAnswers(this.onPage(), it.questions) }))
      .filter(({ questions }) => questions.some(({ first }) => first));
  }

  /** @param {Place} start */
  begin(start) {
    this.place = start;
    this.move({});
  }

  /** @param {Partial<Place>} change */
  move(change) {
    this.place = { ...this.place, until: Date.now() + SAME_PERSON_MS, handedIn: false, ...change };
    this.keep(this.place);
  }

  /** @param {number} at */
  goTo(at) {
    this.move({ at });
    if (this.place.begun && at >= this.round.length) this.#save({ finished: true });
  }

  /** @type {(id: string, latest: import("./attempts.js").Answer) => void} */
  answer(id, latest) {
    const questions = this.attempt.questions.map((asked) =>
      asked.id === id ? { ...asked, first: asked.first ?? latest, latest } : asked,
    );
    this.#save({ questions }, { reopened: this.place.reopened.filter((other) => other !== id) });
  }

  /** @param {string} id */
  reopen(id) {
    this.move({ reopened: [...this.place.reopened, id] });
  }

  retryMissed() {
    const missed = this.attempt.questions.filter(({ latest }) => !isRight(latest));
    const retrying = shuffled(missed.map(({ id }) => id));
    this.move({ retrying, reopened: retrying, at: 0 });
  }

  /** @param {import("./attempts.js").Pupil} pupil */
  handIn(pupil) {
    this.#save({ pupil, finished: true }, { handedIn: true });
  }

  /** @type {(change: Partial<Attempt>, moved?: Partial<Place>) => void} */
  #save(change, moved) {
    this.move({ begun: true, arriving: false, ...moved });
    saveAttempt({ ...this.attempt, ...change });
  }
}
