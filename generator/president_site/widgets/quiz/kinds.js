// The ways to answer a question: tick choices, pick cards from a hand, or put ranks in order.
// The build has written the right answers into the HTML. Puzzles are in `../puzzle/puzzle.js`.

import { all, announce, inputs, one, shuffled } from "../../web/common/dom.js";
import { say, series } from "../../web/common/words.js";

/** @import {AnswerKind} from "./question.js" */

/** Counts questions, to give each one's radio buttons a `name` of their own. */
let groups = 0;

/** @type {(question: HTMLElement, check: HTMLButtonElement) => AnswerKind} */
export function choices(question, check) {
  const options = all(question, ".pr-choice");
  const movable = options.filter((option) => !("last" in option.dataset));
  const headings = options.map((option) => one(option, ".pr-why b").textContent);
  const single = question.querySelector("[type=radio]");
  /** @type {Record<string, string | undefined>} */
  const wording = {
    ok: say("script-choice-right"),
    missed: single ? say("script-choice-the-one") : say("script-choice-missed"),
    left: single ? undefined : say("script-choice-left-out"),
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

/** @type {(question: HTMLElement, check: HTMLButtonElement) => AnswerKind} */
export function pick(question, check) {
  const { verdicts, picks } = JSON.parse(one(question, "[data-verdicts]").dataset.verdicts ?? "");
  const links = /** @type {HTMLTemplateElement} */ (one(question, "template")).content;
  const pickedBits = () =>
    inputs(question).reduce((sum, card, bit) => sum + (+card.checked << bit), 0);
  function reset() {
    check.disabled = !pickedBits();
    check.textContent = pickedBits() ? verdicts[picks[pickedBits()]][0] : say("label-pick");
  }
  question.addEventListener("change", reset);
  return {
    reset,
    judge(passed) {
      const picked = passed ? 0 : pickedBits();
      const [, right, reason, topic] = verdicts[picks[picked]];
      const rule = right || !topic ? "" : one(links, `[data-topic=${topic}]`).cloneNode(true);
      const topics = topic ? [topic] : [];
      return { right, topics, slips: [`${picked}`], said: [`${reason} `, rule] };
    },
  };
}

/** @type {(question: HTMLElement, check: HTMLButtonElement) => AnswerKind} */
export function order(question, check) {
  const [line, pool] = [one(question, "[data-line]"), one(question, "[data-pool]")];
  const tiles = all(question, ".pr-tile");
  /** @param {HTMLElement} tile */
  const rankOf = (tile) => tile.ariaLabel ?? "";

  const sorted = tiles.toSorted((a, b) => Number(a.dataset.place) - Number(b.dataset.place));
  for (const tile of tiles) {
    tile.onclick = () => {
      if (question.dataset.answered) return;
      (tile.parentNode === pool ? line : pool).append(tile);
      announce(say("script-order-so-far", { ranks: series(all(line, ".pr-tile").map(rankOf)) }));
      check.disabled = pool.childElementCount > 0;
      (one(pool, ".pr-tile") ?? check).focus();
    };
  }
  return {
    reset() {
      do pool.append(...shuffled(tiles));
      while (sorted.every((tile, place) => tile === pool.children[place]));
    },
    judge() {
      const placed = all(line, ".pr-tile");
      const wrongAt = placed.findIndex((tile, place) => tile !== sorted[place]);
      if (wrongAt < 0) return { right: true };
      const rule = question.querySelector(".pr-hint .pr-rule")?.cloneNode(true) ?? "";
      const [stronger, weaker] = [placed[wrongAt], sorted[wrongAt]].map(rankOf);
      return {
        right: false,
        slips: [placed[wrongAt].dataset.place ?? ""],
        said: [say("script-order-slip", { weaker, stronger }), " ", rule],
      };
    },
  };
}
