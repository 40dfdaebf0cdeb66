// Endless puzzles, under the picked rules and at the picked grade.

import { inputs } from "../../web/common/dom.js";
import { place } from "../../web/common/place.js";
import { call } from "../../web/engine/engine.js";
import { endless } from "../quiz/endless.js";

/** @param {HTMLElement} widget */
export default function mount(widget) {
  const [[grade], { restored, keep }] = [inputs(widget, "[name=grade]"), place("puzzles grade")];
  grade.value = restored ?? grade.value;
  grade.onchange = () => {
    keep(grade.value);
    another();
  };
  const { start, another } = endless(widget, "puzzles", {
    choice: () => grade.value,
    tryOnce: (rules, { seed }) =>
      call("puzzle.fresh", rules, /** @type {any} */ (grade.value), seed),
  });
  return start();
}
