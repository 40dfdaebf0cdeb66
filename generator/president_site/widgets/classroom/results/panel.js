// One quiz's panel: its grid, and what a teacher can do with the results in it.

import { announce, button, make } from "../../../web/common/dom.js";
import { sameName, shortened, tidyName } from "../../../web/common/names.js";
import { download } from "../../../web/common/share.js";
import { say } from "../../../web/common/words.js";
import { MAX_NAME } from "../result.js";
import { csv } from "./csv.js";
import { commonMistakes, table } from "./grid.js";
import { merge, putInClass, rename, separate } from "./pupils.js";
import { changeResults, fingerprint } from "./store.js";

/** @import {Grid, Row} from "./marking.js" */

/** Returns a test for these rows' results. It compares by content. @param {Row[]} rows */
function isAmong(rows) {
  const keys = new Set(rows.map(({ entry }) => fingerprint(entry)));
  return (/** @type {Row["entry"]} */ entry) => keys.has(fingerprint(entry));
}

/** @param {Row[]} rows */
function remove(rows) {
  const unwanted = isAmong(rows);
  changeResults((all) => all.filter((entry) => !unwanted(entry)));
}

/** @type {(question: string, suggested?: string) => string | null} Null if the teacher cancels. */
function ask(question, suggested = "") {
  const typed = prompt(question, suggested);
  return typed && shortened(tidyName(typed), MAX_NAME);
}

/** @type {(grid: Grid, ticked: Set<Row>) => {buttons: HTMLElement[], refresh: () => void}} */
function editButtons({ rows }, ticked) {
  /** @param {import("./pupils.js").Edit} edit */
  function apply(edit) {
    const stored = changeResults((all) => {
      edit(all, all.filter(isAmong([...ticked])));
      return all;
    });
    if (stored) announce(say("script-results-changed"));
  }
  const first = () => [...ticked][0];
  const buttons = [
    button(say("script-results-set-class"), () => {
      const group = ask(say("script-results-ask-class"), first().entry.group);
      if (group !== null) apply(putInClass(group));
    }),
    button(say("script-results-rename"), () => {
      const name = ask(say("script-results-ask-name", { name: first().name }), first().name);
      if (name) apply(rename(name));
    }),
    button(say("script-results-merge"), () => apply(merge)),
    button(say("script-results-separate"), () => apply(separate)),
  ];
  function refresh() {
    const people = new Set([...ticked].map(({ person }) => person));
    const joined = rows.some(({ person, again }) => again && people.has(person));
    const usable = [people.size > 0, people.size === 1, people.size > 1, joined];
    for (const [n, each] of buttons.entries()) each.toggleAttribute("disabled", !usable[n]);
  }
  refresh();
  return { buttons, refresh };
}

/**
 * @param {Grid} grid
 * @param {import("./grid.js").SlipsById} slipsById
 * @param {{separator: string, partial: boolean}} how `partial` if a filter hides some of its results.
 */
export function panel(grid, slipsById, { separator, partial }) {
  const { title, rows } = grid;
  const [pupils, ticked] = [rows.filter(({ again }) => !again).length, new Set()];
  const { buttons, refresh } = editButtons(grid, ticked);
  const { group } = rows[0].entry;
  const isOneClass = group && rows.every(({ entry }) => sameName(entry.group, group));
  const file = isOneClass ? `${title} ${group}` : title;
  const clearQuestion = partial
    ? say("script-results-confirm-shown", { title, count: rows.length })
    : say("script-results-confirm-all", { title });
  /** @param {Row} row */
  const removeOne = (row) =>
    confirm(say("script-results-confirm-one", { name: row.name })) && remove([row]);
  const save = () => download(`${file}.csv`, csv(grid, separator), "text/csv");
  const body = make(
    "div.body",
    ...table(grid, ticked, removeOne),
    make("small.how-to-edit", say("script-results-how-to-edit")),
    make("div.buttons.edits", ...buttons),
    make(
      "div.buttons",
      button(say("script-results-csv"), save, ".main"),
      button(say("script-results-clear"), () => confirm(clearQuestion) && remove(rows), ".quiet"),
    ),
    ...commonMistakes(grid, slipsById),
  );
  body.onchange = refresh;
  const count = make("span.count", say("script-results-pupils", { count: pupils }));
  return make("div.panel", { tabIndex: -1 }, make("div.bar", make("b", title), count), body);
}
