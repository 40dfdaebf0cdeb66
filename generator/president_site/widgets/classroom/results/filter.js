// The controls that filter results by class and date, and sort them.

import { byNames } from "../../../web/common/dom.js";
import { caseless, sameName } from "../../../web/common/names.js";
import { site } from "../../../web/common/site.js";
import { say } from "../../../web/common/words.js";

/** @import {Row} from "./marking.js" */
/** @import {ResultEntry} from "./store.js" */

/** @typedef {(a: Row, b: Row) => number} RowOrder */

/** Values for the class menu. No real class can have either, since names are trimmed. */
const [EVERY_CLASS, NO_CLASS] = ["", " "];

const { compare } = new Intl.Collator(site.words.lang, { sensitivity: "accent", numeric: true });

/** @type {RowOrder} By name, and then by person, to keep apart two pupils with one name. */
const byName = (a, b) => compare(a.name, b.name) || compare(a.person, b.person);

/** @type {Record<string, RowOrder>} */
const ORDERS = {
  name: byName,
  class: (a, b) =>
    Number(!a.entry.group) - Number(!b.entry.group) ||
    compare(a.entry.group ?? "", b.entry.group ?? "") ||
    byName(a, b),
  date: (a, b) => b.entry.at - a.entry.at,
};

/** Formats a time as 2026-03-09 14:05, in local time. @param {number} at */
export const timeOf = (at) => (at ? new Date(at).toLocaleString("sv").slice(0, 16) : "");

/** @param {HTMLElement} controls */
export function resultFilter(controls) {
  const [menu, order, from, until] = byNames(controls, "class", "order", "from", "until");
  return {
    /** Fills the menu with these results' classes. @param {ResultEntry[]} entries */
    offer(entries) {
      const typed = entries.flatMap(({ group }) => group ?? []);
      const groups = [...new Map(typed.map((it) => [caseless(it), it])).values()].sort(compare);
      const options = [
        new Option(say("script-results-every-class"), EVERY_CLASS),
        ...groups.map((group) => new Option(group, group)),
      ];
      if (groups.length && entries.some(({ group }) => !group))
        options.push(new Option(say("script-results-no-class"), NO_CLASS));
      for (const option of options) option.selected = sameName(option.value, menu.value);
      menu.replaceChildren(...options);
      controls.hidden = !entries.length;
    },
    /** @param {ResultEntry} entry */
    shows({ group = NO_CLASS, at }) {
      const day = from.value || until.value ? timeOf(at).slice(0, 10) : "";
      const inClass = menu.value === EVERY_CLASS || sameName(group, menu.value);
      return inClass && from.value <= day && day <= (until.value || day);
    },
    /** @param {Row[]} rows */
    sorted: (rows) => rows.toSorted(ORDERS[order.value]),
    showAll() {
      menu.value = from.value = until.value = "";
    },
  };
}
