// Endless puzzles, under the picked rules and at the picked grade.

import { inputs } from "../../web/common/dom.js";
import { place } from "../../web/common/place.js";
import { call } from "../../web/engine/engine.js";
import { RulesMenu } from "../../web/rules/menu.js";
import { endless } from "../quiz/endless.js";

/** @param {HTMLElement} widget */
export default function mount(widget) {
  const menu = new RulesMenu(widget).follow(() => another(), "puzzles");
  const [[grade], { left, keep }] = [inputs(widget, "[name=grade]"), place("puzzles grade")];
  grade.value = left ?? grade.value;
  grade.onchange = () => {
    keep(grade.value);
    another();
  };
  const { start, another } = endless(widget, {
    setting: () => JSON.stringify([menu.picked.rules, grade.value]),
    tryOnce: ({ seed }) =>
      call("puzzle.fresh", menu.picked.rules, /** @type {any} */ (grade.value), seed),
  });
  return start();
}
