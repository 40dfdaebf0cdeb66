import { action, all, button, link, make, one, shuffled } from "../common/dom.js";
import { root, site } from "../common/site.js";
import { standing } from "./progress.js";

/**
 * Shows one question at a time, and then the results.
 * @param {HTMLElement} quiz
 * @param {boolean} resume Start at the first question not yet answered.
 */
export default function mount(quiz, resume = true) {
  const questions = all(quiz, "pr-question");
  if (!one(quiz, ".pr-dots")) return;
  const results = one(quiz, ".pr-results");
  const known = standing();
  const earlier = questions.map(({ dataset }) => known(dataset.id, dataset.stamp));
  const unseen = resume
    ? Math.max(
        0,
        earlier.findIndex(({ seen }) => !seen),
      )
    : 0;
  /** @type {Map<HTMLElement, boolean>} */
  const marks = new Map(questions.slice(0, unseen).map((each, n) => [each, earlier[n].right]));
  let [run, at] = [questions, unseen];

  function draw() {
    for (const each of questions) each.toggleAttribute("data-now", each === run[at]);
    const dots = run.map((each, n) => {
      const dot = make("span");
      dot.dataset.mark = marks.has(each) ? String(marks.get(each)) : n === at ? "now" : "";
      return dot;
    });
    one(quiz, ".pr-dots").replaceChildren(...dots);
    one(quiz, ".pr-count").textContent = at < run.length ? `${at + 1} of ${run.length}` : "Results";
    results.hidden = at < run.length;
    quiz.dataset.paged = "";
  }

  /** @param {number} index */
  function go(index) {
    at = index;
    if (at === run.length) results.replaceChildren(...summary());
    draw();
    one(run[at] ?? results, "[tabindex]").focus({ preventScroll: true });
    if (quiz.getBoundingClientRect().top < 0) quiz.scrollIntoView();
  }

  /** @param {HTMLElement[]} again */
  function restart(again) {
    run = again;
    for (const each of run) {
      marks.delete(each);
      each.dispatchEvent(new Event("pr-reset"));
    }
    go(0);
  }

  function summary() {
    const missed = run.filter((each) => !marks.get(each));
    const score = make("b.score", `${run.length - missed.length} of ${run.length} right`);
    score.tabIndex = -1;
    const lines = run.map((each) => {
      const mark = marks.has(each) ? (marks.get(each) ? "✓" : "✗") : "Skipped:";
      return make("div", `${mark} `, ...one(each, "[data-prompt]").cloneNode(true).childNodes);
    });
    const next = document.querySelector("link[rel=next]")?.getAttribute("href");
    const buttons = make(
      "div.buttons",
      button("Start again", () => restart(questions)),
    );
    if (missed.length) buttons.append(button("Try those again", () => restart(shuffled(missed))));
    if (next) buttons.append(link("Next page", next, ".button.main"));
    const review = missed.length && site.pages.review && !quiz.dataset.note;
    return [
      score,
      make("small", quiz.dataset.note ?? "Only first tries count."),
      ...lines,
      buttons,
      review ? link("Review all my mistakes", new URL(site.pages.review, root)) : "",
    ];
  }

  for (const [n, each] of questions.entries()) {
    const onward = button(
      n + 1 < questions.length ? "Next question" : "Finish",
      () => go(at + 1),
      ".main",
    );
    onward.dataset.do = "onward";
    action(each, "check").after(onward);
    each.append(button("Skip", () => go(at + 1), ".quiet.skip"));
    each.addEventListener("pr-answered", (event) => {
      if (!marks.has(each)) marks.set(each, /** @type {CustomEvent} */ (event).detail.right);
      draw();
    });
  }
  ignoreRepeatClicks(quiz);

  function followLink() {
    const index = questions.findIndex(({ id }) => `#${id}` === location.hash);
    if (index < 0) return;
    run = questions;
    go(index);
    quiz.scrollIntoView();
  }
  addEventListener("hashchange", followLink);
  draw();
  followLink();
}

/** @param {HTMLElement} widget After a button, a double click's tail would land on what replaced it. */
export function ignoreRepeatClicks(widget) {
  let afterButton = false;
  /** @param {MouseEvent} event */
  const guard = (event) => {
    if (event.detail > 1 && afterButton) {
      event.preventDefault();
      event.stopPropagation();
    } else afterButton = Boolean(/** @type {Element} */ (event.target).closest(".pr-button"));
  };
  widget.addEventListener("click", guard, true);
}
