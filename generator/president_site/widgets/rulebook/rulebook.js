// The rulebook for the rules picked in its menu, as a book or as one sheet.

import { onLink, showLink } from "../../web/common/address.js";
import { data } from "../../web/common/data.js";
import { action, all, make, onActions, one, part } from "../../web/common/dom.js";
import { notice, report } from "../../web/common/notice.js";
import { place } from "../../web/common/place.js";
import { say } from "../../web/common/words.js";
import { call, ready } from "../../web/engine/engine.js";
import { RulesMenu } from "../../web/rules/menu.js";
import { chosen, presetIndex, sameRules, titleOf } from "../../web/rules/rules.js";
import { sameSet } from "../../web/rules/sets.js";
import { linkedRule } from "./rule-link.js";

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  const views = /** @type {const} */ (["book", "sheet"]);
  const menu = new RulesMenu(widget).follow(draw, "rulebook");
  const { restored, keep } = place("rulebook");
  one(widget, ".pr-loading").hidden = true;

  async function draw() {
    const named = menu.picked;
    const index = presetIndex(named);
    const link = linkedRule();
    const topic = link && sameRules(link.set, named) ? link.topic : "";
    if (link && !topic) showLink({});
    part(widget, "rule").hidden = true;
    try {
      if (index < 0) await ready(widget);
      /** @type {import("../../web/types/calls.js").RulebookHtml[]} */
      const [html] =
        index < 0
          ? [await call("rulebook.book", named.rules)]
          : await data(widget, `rulebook-${index}`);
      if (!sameSet(named, menu.picked)) return;
      for (const view of views) part(widget, view).innerHTML = html[view];
      for (const title of all(widget, "[data-name]")) title.textContent = titleOf(named);
      if (Object.hasOwn(html.topics, topic)) showRule(html.topics[topic], titleOf(named));
      notice(widget);
    } catch (error) {
      // A damaged link must not leave its rules in the menu.
      if (topic && sameSet(named, menu.picked)) {
        showLink({});
        menu.pick(chosen());
        await draw();
      }
      report(widget, error);
    }
  }

  /** @type {(html: string, rules: string) => void} */
  function showRule(html, rules) {
    const box = Object.assign(part(widget, "rule"), { innerHTML: html, hidden: false });
    box.prepend(make("small", say("answer-under", { rules })), make("br"));
    box.focus();
  }

  function openLink() {
    const link = linkedRule();
    if (link) menu.pick(link.set);
    return draw();
  }

  /** @param {string} shown */
  function show(shown) {
    for (const view of views) {
      part(widget, view).hidden = view !== shown;
      action(widget, view).ariaPressed = String(view === shown);
    }
    keep(shown);
  }

  onActions(widget, { book: () => show("book"), sheet: () => show("sheet") });
  show(restored ?? "book");
  onLink(["rule"], openLink);
  await openLink();
}
