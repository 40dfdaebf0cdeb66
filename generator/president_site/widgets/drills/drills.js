// The drills: endless questions on the picked rules, favouring topics with recent mistakes.

import { call } from "../../web/engine/engine.js";
import { endless } from "../quiz/endless.js";
import { progress } from "../quiz/progress.js";

/** @param {HTMLElement} widget */
export default function mount(widget) {
  return endless(widget, "drills", {
    vary: () => ({ slips: progress.read().slips }),
    tryOnce: (rules, { seed, slips = {} }) => call("drills.drill", rules, slips, seed),
    instant: true,
  }).start();
}
