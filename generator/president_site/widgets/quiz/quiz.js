// Shows an attempt at a quiz: one question at a time, and then its end screen.

import { action, all, button, make, one } from "../../web/common/dom.js";
import { ignoreDoubleTaps } from "../../web/common/input.js";
import { site } from "../../web/common/site.js";
import { say } from "../../web/common/words.js";
import { attempts, isRight, saveAttempt } from "./attempts.js";
import { progress, recordAnswer, standing } from "./progress.js";
import { addOnward, showAnswer } from "./question.js";
import { endScreen, offerToGoOn } from "./screens.js";
import { freshPlace, placeIn, Sitting } from "./sitting.js";

/**
 * @typedef {import("./sitting.js").Place} Place
 * @typedef {object} Dealer For a quiz whose questions are not in the page from the start.
 * @property {(place: Place) => Promise<void>} deal Puts that attempt's questions into the page.
 * @property {() => number | undefined} linkedMix The mix of a test that the address asks for.
 */

/**
 * @param {HTMLElement} quiz
 * @param {Dealer} [dealer]
 * @returns {Promise<() => unknown>} A function that starts over, as a new visit would.
 */
export default async function runQuiz(quiz, dealer) {
  const [dots, offer, results] = ["dots", "offer", "results"].map((it) => one(quiz, `.pr-${it}`));
  const pickerKeys = all(quiz, "pr-picker button");
  const questions = () => all(quiz, "pr-question");
  const sitting = new Sitting(quiz.dataset.key ?? "", () =>
    questions().map(({ dataset: { id = "", stamp = "" } }) => ({ id, stamp })),
  );
  const [isTest, isReview] = ["quizzes" in quiz.dataset, "note" in quiz.dataset];
  const arrival = () => freshPlace({ mix: dealer?.linkedMix(), arriving: !isReview });
  // For whoever finds somebody else's quiz half done. The offer to go on undoes a stray tap.
  const afresh = button(say("script-offer-afresh"), () => open(arrival()).then(focus), ".quiet");
  const restart = make("div.buttons.scripted", afresh);
  let opening = Promise.resolve();

  /** @type {import("./screens.js").Actions} */
  const actions = {
    startAgain: (mix = dealer?.linkedMix()) => open(freshPlace({ mix })).then(focus),
    async goOn(earlier) {
      saveAttempt(earlier);
      await open(placeIn(earlier));
      if (!follow()) go(sitting.place.at);
    },
    retry() {
      sitting.retryMissed();
      go(0);
    },
    handIn: (pupil) => sitting.handIn(pupil),
  };

  /** @param {Place} [start] Left out, the attempt stays unless it was erased. */
  function open(start) {
    // One at a time, since dealing may wait for a download.
    opening = opening.then(async () => {
      const next = start ?? (sitting.isErased ? arrival() : undefined);
      await dealer?.deal(next ?? sitting.place);
      if (next) sitting.begin(next);
      draw();
    });
    return opening;
  }

  function draw() {
    const [{ round }, { at, attempt, reopened }] = [sitting, sitting.place];
    const shown = round.map(({ id, latest }) => (reopened.includes(id) ? undefined : latest));
    for (const question of questions()) {
      const isNow = question.dataset.id === round[at]?.id;
      question.toggleAttribute("data-now", isNow && Boolean(dots));
      showAnswer(question, attempt, isNow ? shown[at]?.picks : undefined);
    }
    // A question on its own has no end, and nothing to go on with.
    if (!dots) return;
    const marks = shown.map((answer, n) => {
      const dot = make("span");
      dot.dataset.mark = answer ? String(isRight(answer)) : n === at ? "now" : "";
      dot.toggleAttribute("data-now", n === at);
      return dot;
    });
    dots.replaceChildren(...marks);
    drawPlace(at, round.length);
    drawPicker(round[at]?.id);
    const earlier = sitting.earlierAttempts(isTest);
    const isLinked = questions().some(({ id }) => id === location.hash.slice(1));
    redraw(offer, earlier.length ? { earlier, isTest, isLinked } : undefined, (on) =>
      offerToGoOn(on.earlier, on, actions),
    );
    const { id, mix, questions: asked } = sitting.attempt;
    const isOver = round.length > 0 && at >= round.length;
    const known = standing();
    const toReview = asked.map((it) => known(it.id, it.stamp).toReview);
    redraw(results, isOver ? { id, asked, toReview } : undefined, () =>
      endScreen(quiz, sitting.attempt, toReview, actions),
    );
    restart.hidden = isOver || at === 0 || !sitting.place.begun;
    if (isOver && site.pages.table) import("../../web/engine/prefetch.js").catch(() => {});
    const hash = `questions=${asked.map((it) => it.id)}${mix ? `&mix=${mix}` : ""}`;
    for (const link of all(quiz, ".pr-print")) Object.assign(link, { hash });
    quiz.dataset.paged = "";
  }

  /** @type {(at: number, count: number) => void} */
  function drawPlace(at, count) {
    const question = one(quiz, "pr-question[data-now]");
    const number = at + 1;
    one(quiz, ".pr-count").textContent = question
      ? say("script-quiz-place", { number, count })
      : count
        ? say("script-quiz-results")
        : "";
    if (!question) return;
    if (!action(question, "onward")) {
      const next = () => go(sitting.place.at + 1);
      addOnward(question, "", next);
      question.append(button(say("script-quiz-skip"), next, ".quiet.skip"));
    }
    action(question, "onward").textContent =
      number < count ? say("script-quiz-next") : say("script-quiz-finish");
  }

  /** @param {string} [shownId] Marks the button that a quiz of puzzles has for each puzzle. */
  function drawPicker(shownId) {
    const known = standing();
    for (const [index, key] of pickerKeys.entries()) {
      const [{ seen, right }, number] = [known(key.dataset.id, key.dataset.stamp), index + 1];
      key.textContent = `${number}${right ? "✓" : seen ? "✗" : ""}`;
      key.ariaPressed = String(key.dataset.id === shownId);
      const state = right ? "right" : seen ? "wrong" : "new";
      key.ariaLabel = say("script-picker-key", { number, state });
    }
  }

  function focus() {
    const shown = one(quiz, "pr-question[data-now]") ?? results;
    one(shown, "[tabindex]")?.focus({ preventScroll: true });
    if (quiz.getBoundingClientRect().top < 0) quiz.scrollIntoView();
  }

  /** @param {number} index */
  function go(index) {
    sitting.goTo(index);
    draw();
    focus();
  }

  /** Goes to the question that a link names, and says whether this quiz has it. */
  function follow(wanted = location.hash.slice(1)) {
    const index = questions().findIndex(({ id }) => id === wanted);
    if (index < 0 || !dots || !quiz.isConnected) return false;
    sitting.move({ retrying: undefined });
    go(index);
    quiz.scrollIntoView();
    return true;
  }

  quiz.addEventListener("pr-answered", (event) => {
    const { target, detail } = /** @type {CustomEvent} */ (event);
    const { id = "", stamp = "", kind } = /** @type {HTMLElement} */ (target).dataset;
    const solved = sitting.round.some((it) => it.id === id && isRight(it.latest));
    // Replaying a puzzle is exploring it, so one that was solved stays solved.
    const staysRight = kind === "puzzle";
    const slips = detail.right || (staysRight && solved) ? [] : detail.slips;
    sitting.answer(id, { at: Date.now(), slips, picks: detail.picks });
    recordAnswer(id, stamp, detail.right, staysRight);
  });
  quiz.addEventListener("pr-reopened", ({ target }) => {
    sitting.reopen(/** @type {HTMLElement} */ (target).dataset.id ?? "");
    draw();
  });
  for (const key of pickerKeys) key.onclick = () => follow(`question-${key.dataset.id}`);
  ignoreDoubleTaps(quiz);

  const { mayGoOn } = sitting;
  await open(mayGoOn ? sitting.place : arrival());
  if (dots) results.after(restart);
  if (!mayGoOn) follow();
  addEventListener("hashchange", () => follow());
  window.addEventListener(
    "pageshow",
    ({ persisted }) => persisted && !sitting.mayGoOn && open(arrival()),
  );
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && sitting.place.begun && sitting.isStale) open(arrival());
  });
  for (const store of [attempts, progress])
    store.watch((elsewhere) => (elsewhere || sitting.isErased ? open() : draw()));
  return () => open(arrival());
}

/** @type {WeakMap<HTMLElement, string | undefined>} */
const drawnFrom = new WeakMap();

/**
 * Fills a holder only when its facts have changed, so that the focus and a half-typed name stay.
 * @template Facts
 * @param {HTMLElement} holder
 * @param {Facts | undefined} facts Without any, it is hidden.
 * @param {(facts: Facts) => (string | Node)[]} content
 */
function redraw(holder, facts, content) {
  const text = JSON.stringify(facts);
  if (drawnFrom.get(holder) === text) return;
  drawnFrom.set(holder, text);
  holder.hidden = !facts;
  holder.replaceChildren(...(facts ? content(facts) : []));
}
