import { announce, part } from "../common/dom.js";
import { call, ready } from "../common/engine.js";
import { messageOf, notice } from "../common/share.js";
import { site } from "../common/site.js";
import { RulesMenu } from "./menu.js";
import { chosen, sameRules } from "./rules.js";

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  const list = part(widget, "differences");
  const other = site.presets.find(
    (preset) => preset.key === "classic" && !sameRules(preset, chosen()),
  );
  const first = new RulesMenu(widget, "first").follow(draw, "compare");
  const second = new RulesMenu(widget, "second", other ?? site.presets[0]).follow(draw, "compare");

  async function draw() {
    await ready(widget);
    list.textContent = "Looking for positions that tell them apart…";
    try {
      list.innerHTML = await call("house.compare", first.picked, second.picked);
      notice(widget);
      announce(`Differences: ${list.querySelectorAll("section").length}`);
    } catch (error) {
      notice(widget, messageOf(error));
    }
  }

  await draw();
}
