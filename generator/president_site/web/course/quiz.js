// Shows one question at a time, and then the results. Every mark is read from the stored progress.

import { action, all, button, link, make, offerReload, one, shuffled } from "../common/dom.js";
import { ignoreDoubleTaps } from "../common/input.js";
import { place } from "../common/place.js";
import { root, site } from "../common/site.js";
import { say } from "../common/words.js";
import { progress, standing } from "./progress.js";
import { addOnward } from "./question.js";

/**
 * @typedef {object} Run One time through some questions.
 * @property {string[]} ids
 * @property {number} at
 * @property {number} since Answers from before this time belong to an earlier run.
 * @property {number} began The same, but a retry of the missed questions leaves it as it was.
 * @property {number} opened Of a question's answers since then, in any tab, the first is handed in.
 * @property {string[]} slipped Missed during this run, even if put right since.
 */

/** @param {HTMLElement} quiz */
export const placeOf = (quiz) =>
  place(`${quiz.localName} ${all(document, quiz.localName).indexOf(quiz)}`);

/** @param {HTMLElement} quiz */
export default function mount(quiz) {
  if (!one(quiz, ".pr-dots")) return;
  const [questions, known] = [all(quiz, "pr-question"), standing()];
  const ids = questions.map(idOf);
  const at = questions.findIndex(({ dataset }) => !known(dataset.id, dataset.stamp).seen);
  /** @type {Run | null} */
  const left = placeOf(quiz).left;
  const resumed = { ...newRun(ids, 0), at: Math.max(0, at) };
  runQuiz(quiz, left?.ids.every((id) => ids.includes(id)) ? left : resumed);
}

/** @param {HTMLElement} question */
export const idOf = (question) => question.dataset.id ?? "";

/** @type {(ids: string[], since?: number) => Run} */
const newRun = (ids, since = Date.now()) => ({
  ids,
  at: 0,
  since,
  began: since,
  opened: Date.now(),
  slipped: [],
});

/**
 * @param {HTMLElement} quiz
 * @param {Run | null} begun
 * @param {() => Promise<void>} [deal] Replaces the questions, for "Start again".
 */
export function runQuiz(quiz, begun, deal) {
  const [results, { keep }] = [one(quiz, ".pr-results"), placeOf(quiz)];
  const questions = () => all(quiz, "pr-question");
  const everyId = () => questions().map(idOf);
  const { note } = quiz.dataset; // Only the review has one.
  const isHandedIn = "results" in site.pages && !note;
  let run = { ...newRun(everyId()), ...begun };

  function asked() {
    const [known, byId] = [standing(), new Map(questions().map((each) => [idOf(each), each]))];
    return run.ids.flatMap((id) => {
      const question = byId.get(id);
      const { seen, right, at } = known(id, question?.dataset.stamp);
      return question ? { id, question, right: seen && at >= run.since ? right : null } : [];
    });
  }

  function draw() {
    const [now, { at }] = [asked(), run];
    const [current, done] = [now[at]?.question, at >= now.length];
    for (const each of questions()) each.toggleAttribute("data-now", each === current);
    if (current && !action(current, "onward")) addButtons(current);
    if (current)
      action(current, "onward").textContent =
        at + 1 < now.length ? say("script-quiz-next") : say("script-quiz-finish");
    const dots = now.map(({ right }, n) => {
      const dot = make("span");
      dot.dataset.mark = String(right ?? (n === at ? "now" : ""));
      dot.toggleAttribute("data-now", n === at);
      return dot;
    });
    one(quiz, ".pr-dots").replaceChildren(...dots);
    results.hidden = !(done && now.length);
    one(quiz, ".pr-count").textContent = !now.length
      ? ""
      : done
        ? say("script-quiz-results")
        : say("script-quiz-place", { number: at + 1, count: now.length });
    if (done) results.replaceChildren(...summary());
    if (!results.hidden && site.pages.table) import("../common/prefetch.js").catch(() => {});
    for (const link of all(quiz, ".pr-print"))
      Object.assign(link, { hash: `questions=${everyId()}` });
    quiz.dataset.paged = "";
    keep(run);
  }

  /** @param {HTMLElement} question */
  function addButtons(question) {
    const next = () => go(run.at + 1);
    addOnward(question, "", next);
    question.append(button(say("script-quiz-skip"), next, ".quiet.skip"));
  }

  /** @param {number} index */
  function go(index) {
    run.at = index;
    draw();
    one(asked()[index]?.question ?? results, "[tabindex]").focus({ preventScroll: true });
    if (quiz.getBoundingClientRect().top < 0) quiz.scrollIntoView();
  }

  /** @type {(ids: string[], earlier?: Partial<Run>) => void} */
  function restart(ids, earlier) {
    run = { ...newRun(ids), ...earlier };
    for (const { id, question } of asked()) {
      place(`answer ${id}`).keep(null);
      question.dispatchEvent(new Event("pr-reset"));
    }
    go(0);
  }

  async function startAgain() {
    await deal?.();
    restart(everyId());
  }

  function summary() {
    const [now, { began, opened }] = [asked(), run];
    const missed = now.filter(({ right }) => !right).map(({ id }) => id);
    const tally = { right: now.length - missed.length, asked: now.length };
    const score = make("b.score", say("script-score", tally));
    score.tabIndex = -1;
    const lines = now.map(({ id, question, right }) => {
      const mark = right === null ? say("script-quiz-skipped") : right ? "✓" : "✗";
      const prompt = one(question, "[data-prompt]").cloneNode(true).childNodes;
      const mended =
        right && run.slipped.includes(id) ? make("small", " ", say("script-quiz-mended")) : "";
      return make("div", `${mark} `, ...prompt, mended);
    });
    const buttons = make("div.buttons", button(say("script-quiz-restart"), startAgain));
    const next = document.querySelector("link[rel=next]")?.getAttribute("href");
    if (missed.length)
      buttons.append(
        button(say("script-quiz-retry"), () => restart(shuffled(missed), { began, opened })),
      );
    if (next) buttons.append(link(say("script-quiz-next-page"), next, ".button.main"));
    const handIn = () =>
      import("../class/hand-in.js").then((form) => form.open(quiz, began), offerReload);
    const review = missed.length && site.pages.review && !note;
    return [
      score,
      note ? make("small", note) : "",
      ...lines,
      buttons,
      review ? link(say("script-quiz-review"), new URL(site.pages.review, root)) : "",
      isHandedIn ? button(say("script-hand-in"), handIn, ".quiet") : "",
    ];
  }

  function follow(wanted = location.hash.slice(1)) {
    const index = questions().findIndex(({ id }) => id && id === wanted);
    if (index < 0) return;
    run.ids = everyId();
    go(index);
    quiz.scrollIntoView();
  }

  quiz.addEventListener("pr-answered", (event) => {
    const [{ right, slips }, id] = [/** @type {CustomEvent} */ (event).detail, run.ids[run.at]];
    if (!right) run.slipped.push(id);
    if (isHandedIn)
      progress.update(({ answers: { [id]: answer } }) => {
        if ((answer.first?.at ?? 0) < run.opened)
          answer.first = { at: Date.now(), slips: right ? [] : slips };
      });
    keep(run);
  });
  ignoreDoubleTaps(quiz);
  progress.watch(draw);
  addEventListener("hashchange", () => follow());
  quiz.addEventListener("pr-pick", (event) => follow(/** @type {CustomEvent} */ (event).detail));
  const returned = placeOf(quiz).left;
  draw();
  if (!returned) follow();
  return startAgain;
}
