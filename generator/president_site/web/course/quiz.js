// Shows one question at a time, and then the results. Every mark is read from the stored progress.
import { action, all, button, link, make, one, shuffled } from "../common/dom.js";
import { ignoreDoubleTaps } from "../common/input.js";
import { place } from "../common/place.js";
import { root, site } from "../common/site.js";
import { progress, standing } from "./progress.js";

/**
 * @typedef {object} Run One time through some questions.
 * @property {string[]} ids
 * @property {number} at
 * @property {number} since Answers from before this time belong to an earlier run.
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
  const resumed = { ids, at: Math.max(0, at), since: 0, slipped: [] };
  runQuiz(quiz, left?.ids.every((id) => ids.includes(id)) ? left : resumed);
}

/** @param {HTMLElement} question */
export const idOf = (question) => question.dataset.id ?? "";

/** @type {(ids: string[]) => Run} */
const newRun = (ids) => ({ ids, at: 0, since: Date.now(), slipped: [] });

/**
 * @param {HTMLElement} quiz
 * @param {Run | null} begun
 * @param {() => Promise<void>} [deal] Replaces the questions, for "Start again".
 */
export function runQuiz(quiz, begun, deal) {
  const [results, { keep }] = [one(quiz, ".pr-results"), placeOf(quiz)];
  const questions = () => all(quiz, "pr-question");
  const everyId = () => questions().map(idOf);
  let run = begun ?? newRun(everyId());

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
      action(current, "onward").textContent = at + 1 < now.length ? "Next question" : "Finish";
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
        ? "Results"
        : `${at + 1} of ${now.length}`;
    if (done) results.replaceChildren(...summary());
    quiz.dataset.paged = "";
    keep(run);
  }

  /** @param {HTMLElement} question */
  function addButtons(question) {
    const onward = button("", () => go(run.at + 1), ".main");
    onward.dataset.do = "onward";
    action(question, "check").after(onward);
    question.append(button("Skip", () => go(run.at + 1), ".quiet.skip"));
  }

  /** @param {number} index */
  function go(index) {
    run.at = index;
    draw();
    one(asked()[index]?.question ?? results, "[tabindex]").focus({ preventScroll: true });
    if (quiz.getBoundingClientRect().top < 0) quiz.scrollIntoView();
  }

  /** @param {string[]} ids */
  function restart(ids) {
    run = newRun(ids);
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
    const now = asked();
    const missed = now.filter(({ right }) => !right).map(({ id }) => id);
    const score = make("b.score", `${now.length - missed.length} of ${now.length} right`);
    score.tabIndex = -1;
    const lines = now.map(({ id, question, right }) => {
      const mark = right === null ? "Skipped:" : right ? "✓" : "✗";
      const prompt = one(question, "[data-prompt]").cloneNode(true).childNodes;
      const mended = right && run.slipped.includes(id) ? make("small", " (after a miss)") : "";
      return make("div", `${mark} `, ...prompt, mended);
    });
    const buttons = make("div.buttons", button("Start again", startAgain));
    const next = document.querySelector("link[rel=next]")?.getAttribute("href");
    if (missed.length) buttons.append(button("Try those again", () => restart(shuffled(missed))));
    if (next) buttons.append(link("Next page", next, ".button.main"));
    const { note } = quiz.dataset;
    const review = missed.length && site.pages.review && !note;
    return [
      score,
      note ? make("small", note) : "",
      ...lines,
      buttons,
      review ? link("Review all my mistakes", new URL(site.pages.review, root)) : "",
    ];
  }

  function followLink() {
    const index = questions().findIndex(({ id }) => `#${id}` === location.hash);
    if (index < 0) return;
    run.ids = everyId();
    go(index);
    quiz.scrollIntoView();
  }

  quiz.addEventListener("pr-answered", (event) => {
    const { right } = /** @type {CustomEvent} */ (event).detail;
    if (!right) run.slipped.push(run.ids[run.at]);
    keep(run);
  });
  ignoreDoubleTaps(quiz);
  progress.watch(draw);
  addEventListener("hashchange", followLink);
  const returned = placeOf(quiz).left;
  draw();
  if (!returned) followLink();
  return startAgain;
}
