// Runs one question: takes the answer, shows whether it was right, and fires `pr-answered`.

import {
  action,
  all,
  announce,
  button,
  inputs,
  make,
  offerReload,
  onActions,
  one,
} from "../../web/common/dom.js";
import { handKeys, passKey } from "../../web/common/input.js";
import { place } from "../../web/common/place.js";
import { say } from "../../web/common/words.js";
import { choices, order, pick } from "./kinds.js";
import { recordTopics } from "./progress.js";

/**
 * @typedef {{right: boolean, topics?: string[], slips?: string[], said?: (string | Node)[]}} Marking
 *   `slips` has a code for each mistake (see `classroom/slips.py`). `said` is the explanation.
 * @typedef {object} AnswerKind One way of answering.
 * @property {() => void} reset
 * @property {(passed: boolean) => Marking | Promise<Marking | undefined>} judge
 */

const PICKED = ":checked, [data-line] > *";

/** @param {HTMLElement} question */
export default async function mount(question) {
  const [check, result] = [action(question, "check"), one(question, ".pr-result")];
  const name = question.dataset.kind ?? "";
  // A puzzle's script needs the engine, so other questions must not load it.
  const prepare =
    { choices, order, pick }[name] ??
    (await import("../puzzle/puzzle.js").catch(offerReload))?.default;
  if (!prepare) return;
  const kind = prepare(question, check);
  const controls = all(question, "input, .pr-tile");
  // A quiz stores its answers in an attempt. A drill has none, so it uses sessionStorage.
  const memory = question.dataset.stamp ? undefined : place(`answer ${question.dataset.id}`);
  let first = true;

  /** @param {string[] | null} picks */
  function savePicks(picks) {
    question.dataset.picks = JSON.stringify(picks);
    memory?.keep(picks);
  }

  function reset() {
    delete question.dataset.answered;
    result.hidden = check.disabled = true;
    one(question, ".pr-reveal").removeAttribute("open");
    for (const input of inputs(question)) input.checked = input.disabled = false;
    kind.reset();
  }

  /** @param {Marking} verdict */
  function reveal({ right, said = [] }) {
    question.dataset.answered = right ? "right" : "wrong";
    for (const input of inputs(question)) input.disabled = true;
    const mark = right ? say("script-answer-right") : say("script-answer-wrong");
    result.replaceChildren(make("b", mark, " "), ...said);
    result.hidden = false;
  }

  /** Shows the answer in `data-picks`, or none. A puzzle's moves are not kept, so it starts anew. */
  function draw() {
    /** @type {string[] | null} */
    const picks = JSON.parse(question.dataset.picks ?? "null");
    reset();
    first = !picks;
    if (!picks || name === "puzzle") return;
    for (const pick of picks)
      controls.find((it) => nameOf(it) === pick && !it.matches(PICKED))?.click();
    reveal(/** @type {Marking} */ (kind.judge(!picks.length)));
  }

  /** @param {boolean} passed */
  async function answer(passed) {
    const picks = passed || name === "puzzle" ? [] : all(question, PICKED).map(nameOf);
    const verdict = !question.dataset.answered && (await kind.judge(passed));
    if (!verdict) return;
    const { right, slips = [""], topics = [question.dataset.topic ?? "strategy"] } = verdict;
    reveal(verdict);
    savePicks(picks);
    announce(result.textContent);
    const detail = { right, slips, picks };
    question.dispatchEvent(new CustomEvent("pr-answered", { bubbles: true, detail }));
    // A second try, with the answer fresh in mind, says little about which rules need drilling.
    if (first) recordTopics(right, topics);
    first = false;
    (action(question, "onward") ?? action(question, "again")).focus({ preventScroll: true });
    check.parentElement?.scrollIntoView({ block: "nearest" });
  }

  if (memory) savePicks(memory.restored);
  else if (!question.dataset.attempt)
    await new Promise((resolve) => question.addEventListener("pr-show", resolve, { once: true }));
  onActions(question, {
    check: () => answer(false),
    pass: () => answer(true),
    again() {
      reset();
      savePicks(null);
      question.dispatchEvent(new Event("pr-reopened", { bubbles: true }));
      one(question, "[data-prompt]").focus();
    },
  });
  handKeys(question, check);
  if (action(question, "pass")) passKey(question, () => answer(true));
  question.addEventListener("pr-show", draw);
  draw();
}

/** A control's name, which survives translation and shuffling. @param {HTMLElement} control */
const nameOf = (control) =>
  control.closest(".pr-choice")?.getAttribute("data-code") ??
  control.dataset.place ??
  /** @type {HTMLInputElement} */ (control).value;

/**
 * Makes a quiz's question show an attempt's picks, unless it shows them already.
 * @type {(question: HTMLElement, attempt: string, picks?: string[]) => void}
 */
export function showAnswer(question, attempt, picks) {
  const [{ dataset }, wanted] = [question, JSON.stringify(picks ?? null)];
  if (dataset.attempt === attempt && dataset.picks === wanted) return;
  Object.assign(dataset, { attempt, picks: wanted });
  question.dispatchEvent(new Event("pr-show"));
}

/**
 * Adds a button such as "Next", which shows once the question is answered.
 * @type {(question: HTMLElement, label: string, run: () => unknown) => void}
 */
export function addOnward(question, label, run) {
  const onward = button(label, run, ".main");
  onward.dataset.do = "onward";
  action(question, "check").after(onward);
}
