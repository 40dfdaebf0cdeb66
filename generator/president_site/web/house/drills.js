import { action, button, one, part } from "../common/dom.js";
import { call, ready } from "../common/engine.js";
import { messageOf, notice } from "../common/share.js";
import { progress } from "../course/progress.js";
import { ignoreRepeatClicks } from "../course/quiz.js";
import { RulesMenu } from "./menu.js";

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  const holder = part(widget, "drill");
  const menu = new RulesMenu(widget, draw);
  let [asked, right] = [0, 0];

  async function draw() {
    await ready(widget);
    const seed = Math.floor(Math.random() * 2 ** 31);
    try {
      holder.innerHTML = await call("house.drill", menu.picked.rules, progress.read().slips, seed);
    } catch (error) {
      return notice(widget, messageOf(error));
    }
    const onward = button(
      "Another",
      () => draw().then(() => one(holder, "[data-prompt]").focus()),
      ".main",
    );
    onward.dataset.do = "onward";
    action(holder, "check").after(onward);
    notice(widget);
  }

  widget.addEventListener("pr-answered", (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    if (!detail.counts) return;
    [asked, right] = [asked + 1, right + detail.right];
    one(widget, ".pr-count").textContent = `${right} of ${asked} right`;
  });
  ignoreRepeatClicks(widget);
  await draw();
}
