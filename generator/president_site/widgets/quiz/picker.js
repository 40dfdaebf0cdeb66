// A key for each puzzle of a quiz, which leads straight to it.

import { all, onActions, one } from "../../web/common/dom.js";
import { say } from "../../web/common/words.js";
import { progress, standing } from "./progress.js";

/** @param {HTMLElement} picker */
export default function mount(picker) {
  const quiz = /** @type {HTMLElement} */ (picker.closest("pr-quiz"));
  function draw() {
    const [known, shown] = [standing(), one(quiz, "pr-question[data-now]")?.dataset.id];
    for (const [index, key] of all(picker, "button").entries()) {
      const [{ seen, right }, number] = [known(key.dataset.id, key.dataset.stamp), index + 1];
      key.textContent = `${number}${right ? "✓" : seen ? "✗" : ""}`;
      key.ariaPressed = String(key.dataset.id === shown);
      const state = right ? "right" : seen ? "wrong" : "new";
      key.ariaLabel = say("script-picker-key", { number, state });
    }
  }
  onActions(picker, {
    pick: ({ dataset }) =>
      quiz.dispatchEvent(new CustomEvent("pr-pick", { detail: `question-${dataset.id}` })),
  });
  new MutationObserver(draw).observe(one(quiz, ".pr-dots"), { childList: true });
  progress.watch(draw);
  draw();
}
