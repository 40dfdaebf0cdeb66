import { inputs } from "../common/dom.js";
import { call } from "../common/engine.js";
import { place } from "../common/place.js";
import { RulesMenu } from "../house/menu.js";
import { endless } from "./endless.js";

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
      call("training.puzzle", menu.picked.rules, /** @type {any} */ (grade.value), seed),
  });
  return start();
}
