// One quiz's results: a table of pupils by questions, and the commonest wrong answers.

import { button, fold, fromHtml, inputs, make } from "../../../web/common/dom.js";
import { sameName } from "../../../web/common/names.js";
import { site } from "../../../web/common/site.js";
import { dateAndTime, say } from "../../../web/common/words.js";
import { answersTo, commonestSlips, isScored } from "./marking.js";

/** @import {Grid, Mark, Row} from "./marking.js" */

/** @typedef {Map<string, import("./page.js").QuestionSlips>} SlipsById */

const SIGNS = { right: "✓", wrong: "✗", skipped: "–", older: "≠", gone: "?" };
const MOST_SLIPS = 6;
/** A larger table takes seconds to lay out, so its rows are shown in parts. */
const CELLS_AT_ONCE = 8000;
const DAY = new Intl.DateTimeFormat(site.words.lang, { dateStyle: "medium" });

/** @type {(scope: string, ...content: (string | Node)[]) => HTMLElement} */
const header = (scope, ...content) => make("th", { scope }, ...content);

/** @param {Row} row */
export const notesOn = ({ name, entry, again, namesake, sameAs }) =>
  [
    sameName(name, entry.name) ? "" : say("script-results-typed-name", { name: entry.name }),
    again ? say("script-results-again", { why: again }) : "",
    namesake ? say("script-results-namesake") : "",
    sameAs ? say("script-results-copied", { name: sameAs }) : "",
  ].filter(Boolean);

/** @type {(ariaLabel: string, checked: boolean, set: (checked: boolean) => unknown) => HTMLElement} */
function tickBox(ariaLabel, checked, set) {
  const box = make("input", { type: "checkbox", ariaLabel, checked });
  box.onchange = () => set(box.matches(":checked"));
  return box;
}

/** @param {Mark} mark */
function markSign(mark) {
  const title = say("script-results-mark", { mark });
  const shown = make("span", { role: "img", ariaLabel: title, title }, SIGNS[mark]);
  shown.dataset.mark = mark;
  return shown;
}

/** @type {(row: Row, rows: Row[]) => string} Adds the time if name and day repeat. */
function dateOf({ name, entry: { at } }, rows) {
  if (!at) return "";
  const day = DAY.format(at);
  const thatDay = rows.filter((row) => row.name === name && DAY.format(row.entry.at) === day);
  return thatDay.length > 1 ? dateAndTime(at) : day;
}

/** @type {(row: Row, grid: Grid, box: HTMLElement, remove: () => unknown) => HTMLElement} */
function tableRow(row, { ids, rows }, box, remove) {
  const { name, entry } = row;
  const group = entry.group ? make("b", entry.group) : "";
  const facts = make("small.when", group, make("span", dateOf(row, rows)));
  const notes = notesOn(row).map((note) => make("small", note));
  const cells = ids.map((id) => row.cells.get(id));
  const removal = button(say("script-results-remove-one"), remove, ".quiet");
  removal.ariaLabel = say("script-results-remove", { name });
  return make(
    "tr",
    header("row", make("label.tick", box, make("span", make("bdi", name), facts, ...notes))),
    make("td", `${row.right}/${row.outOf}`),
    ...cells.map((cell) => make("td", cell ? markSign(cell.mark) : "")),
    make("td", removal),
  );
}

/**
 * @param {Grid} grid
 * @param {Set<Row>} ticked Kept in step with the tick boxes.
 * @param {(row: Row) => unknown} remove
 * @returns {HTMLElement[]}
 */
export function table(grid, ticked, remove) {
  const { ids, rows, title } = grid;
  /** @type {(row: Row, on: boolean) => unknown} */
  const tick = (row, on) => (on ? ticked.add(row) : ticked.delete(row));
  const body = make("tbody");
  const everyone = tickBox(say("script-results-tick-all"), false, (on) => {
    for (const row of rows) tick(row, on);
    for (const box of inputs(body)) box.checked = on;
  });
  body.onchange = () => Object.assign(everyone, { checked: ticked.size === rows.length });
  const more = button("", showMore, ".quiet.more-rows");
  more.addEventListener("beforeprint", () => {
    while (!more.hidden) showMore();
  });
  function showMore() {
    for (const row of rows.slice(body.childElementCount).slice(0, CELLS_AT_ONCE / ids.length + 1)) {
      const box = tickBox(row.name, ticked.has(row), (on) => tick(row, on));
      body.append(tableRow(row, grid, box, () => remove(row)));
    }
    const shown = body.childElementCount;
    more.textContent = say("script-results-show-more", { shown, count: rows.length });
    more.hidden = shown === rows.length;
  }
  showMore();
  const totals = ids.map((id) => {
    const answers = answersTo(grid, id);
    const right = answers.filter(({ mark }) => mark === "right").length;
    return make("td", `${right}`, make("small", `/${answers.length}`));
  });
  const heads = [
    make("label.tick", everyone, say("script-results-name")),
    say("script-results-score"),
    ...ids.map((_, n) => `${n + 1}`),
  ];
  const foot = [header("row", say("script-results-class")), make("td"), ...totals, make("td")];
  const whole = make(
    "table.facts.marks",
    make("thead", make("tr", ...heads.map((text) => header("col", text)), make("td"))),
    body,
    make("tfoot", make("tr", ...foot)),
  );
  const cells = rows.flatMap((row) => [...row.cells.values()]);
  const legend = [...new Set(cells.map(({ mark }) => mark))].map((mark) =>
    make("span", `${SIGNS[mark]} ${say("script-results-mark", { mark })}`),
  );
  return [
    make("div.scroll", { tabIndex: 0, role: "group", ariaLabel: title }, whole),
    more,
    make("small.mark-legend", ...legend, cells.every(isScored) ? "" : say("script-results-older")),
  ];
}

/** @type {(grid: Grid, slipsById: SlipsById) => (HTMLElement | string)[]} */
export function commonMistakes(grid, slipsById) {
  const slips = commonestSlips(grid, slipsById).map(({ html, id, number, count, asked }) => {
    const tally = make("b.tally", say("script-results-how-many", { count, asked }));
    const prompt = fromHtml("span", slipsById.get(id)?.prompt);
    const question = make("small", say("script-results-question", { number }), " ", prompt);
    return make("div.slip", tally, question, fromHtml("div", html));
  });
  const prompts = grid.ids.map((id) =>
    slipsById.has(id) ? fromHtml("li", slipsById.get(id)?.prompt) : make("li", id),
  );
  const more = fold(say("script-results-more"), make("div.stack", ...slips.slice(MOST_SLIPS)));
  return [
    fold(say("script-results-questions"), make("ol", ...prompts)),
    slips.length ? make("b", say("script-results-commonest")) : "",
    ...slips.slice(0, MOST_SLIPS),
    slips.length > MOST_SLIPS ? more : "",
  ];
}
