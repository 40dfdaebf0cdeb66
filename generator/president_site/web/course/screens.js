// What a quiz shows besides its questions: the offer to go on, and the end screen.

import { all, button, link, make, offerReload, one } from "../common/dom.js";
import { root, site } from "../common/site.js";
import { say } from "../common/words.js";
import { isRight, LAST_MIX } from "./attempts.js";

/**
 * @typedef {import("./attempts.js").Attempt} Attempt
 * @typedef {object} Actions
 * @property {(mix?: number) => unknown} startAgain
 * @property {(earlier: Attempt) => unknown} goOn
 * @property {() => unknown} retry
 * @property {(pupil: import("./attempts.js").Pupil) => unknown} handIn
 */

/** @type {(actions: Actions, last?: number) => HTMLElement} */
function otherQuestions({ startAgain }, last) {
  const others = Array.from({ length: LAST_MIX }, (_, n) => n + 1).filter((mix) => mix !== last);
  const pick = () => startAgain(others[Math.floor(Math.random() * others.length)]);
  return button(say("script-quiz-other-questions"), pick);
}

/**
 * A device may be shared, so only its user can say whether an earlier attempt is theirs.
 * @type {(earlier: Attempt, on: {isTest: boolean, isLinked: boolean}, actions: Actions) => (string | Node)[]}
 */
export function offerToGoOn(earlier, { isTest, isLinked }, actions) {
  const { questions, pupil, finished, mix } = earlier;
  const answered = questions.filter(({ first }) => first).length;
  const isOver = finished || questions.at(-1)?.first;
  const what = pupil
    ? say("script-offer-handed-in", { name: pupil.name })
    : say("script-offer-answered", { answered, asked: questions.length });
  const goOn = isOver && !isLinked ? say("script-offer-results") : say("script-offer-go-on");
  const buttons = make(
    "div.buttons",
    button(goOn, () => actions.goOn(earlier)),
    button(say("script-offer-afresh"), () => actions.startAgain()),
    isTest && isOver ? otherQuestions(actions, mix) : "",
  );
  return [make("div", what), buttons];
}

/** @type {(quiz: HTMLElement, sitting: import("./sitting.js").Sitting, actions: Actions) => (string | Node)[]} */
export function endScreen(quiz, sitting, actions) {
  const { questions, mix } = sitting.attempt;
  const { note, quizzes } = quiz.dataset; // Only the review has a note, and only a test quizzes.
  const asked = questions.length;
  const right = questions.filter(({ latest }) => isRight(latest)).length;
  const rightAtFirst = questions.filter(({ first }) => isRight(first)).length;
  const score = make("b.score", say("script-score", { right, asked }));
  score.tabIndex = -1;
  const prompts = all(quiz, "pr-question").map((question) => one(question, "[data-prompt]"));
  const next = document.querySelector("link[rel=next]")?.getAttribute("href");
  const buttons = make(
    "div.buttons",
    button(say("script-quiz-restart"), () => actions.startAgain()),
    right < asked ? button(say("script-quiz-retry"), actions.retry) : "",
    quizzes ? otherQuestions(actions, mix) : "",
    next ? link(say("script-quiz-next-page"), next, ".button.main") : "",
  );
  const handIn = () =>
    import("../class/hand-in.js").then(
      (form) => form.open(quiz, sitting.attempt, actions.handIn),
      offerReload,
    );
  const review = right < asked && site.pages.review && !note;
  return [
    score,
    rightAtFirst === right
      ? ""
      : make("div", say("script-quiz-at-first", { right: rightAtFirst, asked })),
    note ? make("small", note) : "",
    ...questions.map((each, index) => markedPrompt(each, prompts[index])),
    buttons,
    review ? link(say("script-quiz-review"), new URL(site.pages.review, root)) : "",
    "results" in site.pages && !note ? button(say("script-hand-in"), handIn, ".quiet") : "",
  ];
}

/** @type {(asked: import("./attempts.js").Asked, prompt: HTMLElement) => HTMLElement} */
function markedPrompt({ first, latest }, prompt) {
  const mark = !latest ? say("script-quiz-skipped") : isRight(latest) ? "✓" : "✗";
  const mended = isRight(latest) && !isRight(first);
  return make(
    "div",
    `${mark} `,
    ...prompt.cloneNode(true).childNodes,
    mended ? make("small", " ", say("script-quiz-mended")) : "",
  );
}
