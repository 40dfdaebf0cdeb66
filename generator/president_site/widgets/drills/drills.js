import { one, part } from "../../web/common/dom.js";
import { ignoreDoubleTaps } from "../../web/common/input.js";
import { notice, report } from "../../web/common/notice.js";
import { place } from "../../web/common/place.js";
import { say } from "../../web/common/words.js";
import { call, ready } from "../../web/engine/engine.js";
import { RulesMenu } from "../../web/rules/menu.js";
import { sameRules } from "../../web/rules/rules.js";
import { progress } from "../quiz/progress.js";
import { addOnward } from "../quiz/question.js";

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  const holder = part(widget, "drill");
  const menu = new RulesMenu(widget).follow(another, "drills");
  const { left, keep } = place("drills");
  /** @type {{rules: Record<string, string>, slips: Record<string, number>, seed: number, asked: number, right: number}} */
  const drill = left ?? { rules: {}, slips: {}, seed: 0, asked: 0, right: 0 };

  function count() {
    one(widget, ".pr-count").textContent = drill.asked ? say("script-score", drill) : "";
    keep(drill);
  }

  function another() {
    const seed = Math.floor(Math.random() * 2 ** 31);
    Object.assign(drill, { rules: menu.picked.rules, slips: progress.read().slips, seed });
    return draw();
  }

  async function draw() {
    count();
    await ready(widget);
    try {
      holder.innerHTML = await call("drills.drill", drill.rules, drill.slips, drill.seed);
    } catch (error) {
      holder.replaceChildren();
      return report(widget, error);
    }
    addOnward(holder, say("script-drill-another"), () =>
      another().then(() => one(holder, "[data-prompt]")?.focus()),
    );
    notice(widget);
  }

  widget.addEventListener("pr-answered", (event) => {
    const { first, right } = /** @type {CustomEvent} */ (event).detail;
    if (!first) return;
    drill.asked += 1;
    drill.right += right;
    count();
  });
  ignoreDoubleTaps(widget);
  await (sameRules(drill, menu.picked) ? draw() : another());
}
