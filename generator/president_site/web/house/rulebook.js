import { data } from "../common/data.js";
import { action, all, onActions, one, part } from "../common/dom.js";
import { call, ready } from "../common/engine.js";
import { messageOf, notice } from "../common/share.js";
import { presetIndex, RulesMenu } from "./menu.js";
import { sameSet } from "./rules.js";

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  const views = /** @type {const} */ (["book", "sheet"]);
  const menu = new RulesMenu(widget).follow(draw, "rulebook");
  one(widget, ".pr-loading").hidden = true;

  async function draw() {
    const named = menu.picked;
    const index = presetIndex(named);
    try {
      if (index < 0) await ready(widget);
      const [html] =
        index < 0
          ? [await call("house.book", named.rules)]
          : await data(widget, `rulebook-${index}`);
      if (!sameSet(named, menu.picked)) return;
      for (const view of views) part(widget, view).innerHTML = html[view];
      for (const title of all(widget, "[data-name]")) title.textContent = named.name;
      notice(widget);
    } catch (error) {
      notice(widget, messageOf(error));
    }
  }

  /** @param {HTMLElement} pressed */
  function switchTo(pressed) {
    for (const view of views) {
      part(widget, view).hidden = view !== pressed.dataset.do;
      action(widget, view).ariaPressed = String(view === pressed.dataset.do);
    }
  }

  onActions(widget, { book: switchTo, sheet: switchTo });
  await draw();
}
