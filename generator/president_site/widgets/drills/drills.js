// The drills: endless questions on the picked rules, leaning to the topics that were got wrong.

import { call } from "../../web/engine/engine.js";
import { RulesMenu } from "../../web/rules/menu.js";
import { endless } from "../quiz/endless.js";
import { progress } from "../quiz/progress.js";

/** @param {HTMLElement} widget */
export default function mount(widget) {
  const menu = new RulesMenu(widget).follow(() => another(), "drills");
  const { start, another } = endless(widget, {
    setting: () => JSON.stringify(menu.picked.rules),
    vary: () => ({ slips: progress.read().slips }),
    tryOnce: ({ seed, slips = {} }) => call("drills.drill", menu.picked.rules, slips, seed),
    instant: true,
  });
  return start();
}
