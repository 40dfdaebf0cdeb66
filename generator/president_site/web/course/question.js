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
  shuffled,
} from "../common/dom.js";
import { handKeys, passKey } from "../common/input.js";
import { place } from "../common/place.js";
import { say } from "../common/words.js";
import { record } from "./progress.js";

/**
 * @typedef {{right: boolean, topics?: string[], slips?: string[], said?: (string | Node)[]}} Verdict
 *   `slips` says what was wrong, in the codes of `render/html/slips.py`.
 * @typedef {object} Kind One way of answering.
 * @property {() => void} reset
 * @property {(passed: boolean) => Verdict | Promise<Verdict | undefined>} judge
 */

let groups = 0;

/** @param {HTMLElement} question */
export default async function mount(question) {
  const [check, result] = [action(question, "check"), one(question, ".pr-result")];
  const name = question.dataset.kind ?? "";
  /** @type {typeof pick | undefined} */
  const prepare =
    { choices, pick }[name] ?? (await import(`./${name}.js`).catch(offerReload))?.default;
  if (!prepare) return;
  const kind = prepare(question, check);
  const { left, keep } = place(`answer ${question.dataset.id}`);
  const controls = all(question, "input, .pr-tile");
  let first = true;

  function reset() {
    delete question.dataset.answered;
    result.hidden = check.disabled = true;
    one(question, ".pr-reveal").removeAttribute("open");
    for (const input of inputs(question)) input.checked = input.disabled = false;
    kind.reset();
    keep(null);
  }

  /** @param {boolean} passed Shows the verdict, if this settles the question. */
  async function judge(passed) {
    const given = all(question, ":checked, [data-line] > *").map((each) => controls.indexOf(each));
    const verdict = await kind.judge(passed);
    if (!verdict) return;
    const { right, said = [] } = verdict;
    question.dataset.answered = right ? "right" : "wrong";
    for (const input of inputs(question)) input.disabled = true;
    const mark = right ? say("script-answer-right") : say("script-answer-wrong");
    result.replaceChildren(make("b", mark, " "), ...said);
    result.hidden = false;
    if (name !== "puzzle") keep({ stamp: question.dataset.stamp, given, passed });
    return verdict;
  }

  /** @param {boolean} passed */
  async function answer(passed) {
    const verdict = !question.dataset.answered && (await judge(passed));
    if (!verdict) return;
    const { right, slips = [""], topics = [question.dataset.topic ?? "strategy"] } = verdict;
    announce(result.textContent);
    // A second try, with the answer fresh in mind, says little about which rules need drilling.
    record(right, first ? topics : [], question.dataset);
    question.dispatchEvent(
      new CustomEvent("pr-answered", { bubbles: true, detail: { right, first, slips } }),
    );
    first = false;
    (action(question, "onward") ?? action(question, "again")).focus({ preventScroll: true });
    check.parentElement?.scrollIntoView({ block: "nearest" });
  }

  onActions(question, {
    check: () => answer(false),
    pass: () => answer(true),
    again() {
      reset();
      one(question, "[data-prompt]").focus();
    },
  });
  handKeys(question, check);
  if (action(question, "pass")) passKey(question, () => answer(true));
  question.addEventListener("pr-reset", () => {
    first = true;
    reset();
  });
  reset();
  if (left && left.stamp === question.dataset.stamp) {
    for (const index of left.given) controls[index]?.click();
    first = !(await judge(left.passed));
  }
}

/** @type {(question: HTMLElement, label: string, run: () => unknown) => void} Shown once it is answered. */
export function addOnward(question, label, run) {
  const onward = button(label, run, ".main");
  onward.dataset.do = "onward";
  action(question, "check").after(onward);
}

/** @type {(question: HTMLElement, check: HTMLButtonElement) => Kind} */
function choices(question, check) {
  const options = all(question, ".pr-choice");
  const movable = options.filter((option) => !("last" in option.dataset));
  const headings = options.map((option) => one(option, ".pr-why b").textContent);
  /** @type {Record<string, string>} */
  const wording = question.querySelector("[type=radio]")
    ? { ok: say("script-choice-right"), missed: say("script-choice-the-one") }
    : {
        ok: say("script-choice-right"),
        missed: say("script-choice-missed"),
        left: say("script-choice-left-out"),
      };
  groups += 1;
  for (const input of inputs(question)) input.name = `pr-${groups}`;
  question.addEventListener("change", () => {
    check.disabled = !question.querySelector(":checked");
  });
  return {
    reset: () => one(question, ".pr-choices").prepend(...shuffled(movable)),
    judge() {
      const wrong = options.filter((option, index) => {
        const [picked, right] = [inputs(option)[0].checked, "right" in option.dataset];
        const mark = picked ? (right ? "ok" : "no") : right ? "missed" : "left";
        option.dataset.mark = mark;
        one(option, ".pr-why b").textContent = wording[mark] ?? headings[index];
        return picked !== right;
      });
      const topics = (wrong.length ? wrong : options).map((option) => option.dataset.topic ?? "");
      return { right: !wrong.length, topics, slips: wrong.map((each) => each.dataset.code ?? "") };
    },
  };
}

/** @type {(question: HTMLElement, check: HTMLButtonElement) => Kind} */
function pick(question, check) {
  const { verdicts, picks } = JSON.parse(one(question, "[data-verdicts]").dataset.verdicts ?? "");
  const links = /** @type {HTMLTemplateElement} */ (one(question, "template")).content;
  const mask = () => inputs(question).reduce((sum, card, bit) => sum + (+card.checked << bit), 0);
  function reset() {
    check.disabled = !mask();
    check.textContent = mask() ? verdicts[picks[mask()]][0] : say("label-pick");
  }
  question.addEventListener("change", reset);
  return {
    reset,
    judge(passed) {
      const picked = passed ? 0 : mask();
      const [, right, reason, topic] = verdicts[picks[picked]];
      const rule = right || !topic ? "" : one(links, `[data-topic=${topic}]`).cloneNode(true);
      return {
        right,
        topics: topic ? [topic] : [],
        slips: [`${picked}`],
        said: [`${reason} `, rule],
      };
    },
  };
}
