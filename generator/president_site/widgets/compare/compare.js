// Shows the differences between the rules picked in two menus.

import { announce, part } from "../../web/common/dom.js";
import { notice, report } from "../../web/common/notice.js";
import { site } from "../../web/common/site.js";
import { say } from "../../web/common/words.js";
import { call, ready } from "../../web/engine/engine.js";
import { RulesMenu } from "../../web/rules/menu.js";
import { chosen, sameRules, titleOf } from "../../web/rules/rules.js";

/** @param {RulesMenu} menu */
const column = ({ picked }) => ({ name: titleOf(picked), rules: picked.rules });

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
    list.textContent = say("script-compare-working");
    try {
      list.innerHTML = await call("compare.compare", column(first), column(second));
      notice(widget);
      announce(say("script-compare-found", { count: list.querySelectorAll("section").length }));
    } catch (error) {
      report(widget, error);
    }
  }

  await draw();
}
