// One quiz's results: pupils by questions, on the page and as CSV.

import { button, drawn, make } from "../common/dom.js";
import { say } from "../common/words.js";
import { answersTo, commonest, isScored } from "./marking.js";

/**
 * @typedef {import("./marking.js").Grid} Grid
 * @typedef {import("./marking.js").Row} Row
 * @typedef {Map<string, import("./page.js").Slips>} Known
 */

const SIGNS = { right: "✓", wrong: "✗", skipped: "–", older: "≠", gone: "?" };
const MOST_SLIPS = 6;

/** @type {(scope: string, ...content: (string | Node)[]) => HTMLElement} */
const header = (scope, ...content) => Object.assign(make("th", ...content), { scope });

/** @param {Row} row */
const notesOn = ({ again, sameAs }) =>
  [
    again ? say("script-results-again") : "",
    sameAs ? say("script-results-copied", { name: sameAs }) : "",
  ].filter(Boolean);

/** @param {import("./marking.js").Mark} mark */
function sign(mark) {
  const title = say("script-results-mark", { mark });
  const shown = Object.assign(make("span", SIGNS[mark]), { role: "img", ariaLabel: title, title });
  shown.dataset.mark = mark;
  return shown;
}

/** @type {(grid: Grid, remove: (row: Row) => unknown) => HTMLElement[]} */
export function table(grid, remove) {
  const { ids, rows, title } = grid;
  const lines = rows.map((row) => {
    const { name } = row.result;
    const ariaLabel = say("script-results-remove", { name });
    return make(
      "tr",
      header("row", make("bdi", name), ...notesOn(row).map((note) => make("small", note))),
      make("td", `${row.right}/${row.outOf}`),
      ...ids.map((id) => row.cells.get(id)).map((cell) => make("td", cell ? sign(cell.mark) : "")),
      make(
        "td",
        Object.assign(
          button(say("script-results-remove-one"), () => remove(row), ".quiet"),
          { ariaLabel },
        ),
      ),
    );
  });
  const totals = ids.map((id) => {
    const answers = answersTo(grid, id);
    return make("td", `${answers.filter(({ mark }) => mark === "right").length}/${answers.length}`);
  });
  const heads = [
    say("script-results-name"),
    say("script-results-score"),
    ...ids.map((_, n) => `${n + 1}`),
  ];
  const whole = make(
    "table.facts.marks",
    make("thead", make("tr", ...heads.map((text) => header("col", text)), make("td"))),
    make("tbody", ...lines),
    make(
      "tfoot",
      make("tr", header("row", say("script-results-class")), make("td"), ...totals, make("td")),
    ),
  );
  const cells = rows.flatMap((row) => [...row.cells.values()]);
  const legend = [...new Set(cells.map(({ mark }) => mark))].map((mark) =>
    make("span", `${SIGNS[mark]} ${say("script-results-mark", { mark })}`),
  );
  return [
    Object.assign(make("div.scroll", whole), { tabIndex: 0, role: "group", ariaLabel: title }),
    make("small.legend", ...legend, cells.every(isScored) ? "" : say("script-results-older")),
  ];
}

/** @type {(grid: Grid, known: Known) => (HTMLElement | string)[]} */
export function lessons(grid, known) {
  const slips = commonest(grid, known).map(({ html, id, number, count, asked }) =>
    make(
      "div.slip",
      make("b.tally", say("script-results-how-many", { count, asked })),
      make(
        "small",
        say("script-results-question", { number }),
        " ",
        drawn("span", known.get(id)?.prompt),
      ),
      drawn("div", html),
    ),
  );
  const prompts = grid.ids.map((id) =>
    known.has(id) ? drawn("li", known.get(id)?.prompt) : make("li", id),
  );
  const more = make(
    "details",
    make("summary", say("script-results-more")),
    make("div.stack", ...slips.slice(MOST_SLIPS)),
  );
  return [
    make("details", make("summary", say("script-results-questions")), make("ol", ...prompts)),
    slips.length ? make("b", say("script-results-commonest")) : "",
    ...slips.slice(0, MOST_SLIPS),
    slips.length > MOST_SLIPS ? more : "",
  ];
}

/** A spreadsheet runs what starts with = + - or @, and reads 007, TRUE or May 5 as values. */
const NOT_TEXT = /^\P{L}|\d|^(true|false)$/iu;

/** @param {string} name */
const asText = (name) => (NOT_TEXT.test(name) ? `'${name}` : name);

/** @param {string | number} value */
const field = (value) => (typeof value === "string" ? `"${value.replaceAll('"', '""')}"` : value);

/** @param {number} at In local time, as spreadsheets read it. */
const timeOf = (at) => (at ? new Date(at).toLocaleString("sv").slice(0, 16) : "");

/**
 * The mark at its start tells Excel that it is UTF-8. Where a spreadsheet parts columns at the
 * other separator, only the first field's quotes hold, so no later one may have that in it.
 * @param {Grid} grid
 */
export function csv({ ids, rows }) {
  const [separator, other] = say("script-results-separator") === ";" ? ";," : ",;";
  const heads = [
    say("script-results-name"),
    say("script-results-when"),
    say("script-results-score"),
    say("script-results-out-of"),
    ...ids.map((id, n) => `${n + 1}. ${id.replaceAll(other, " ").replace(/\s/g, " ")}`),
    say("script-results-note"),
  ];
  const lines = rows.map((row) => [
    asText(row.result.name),
    timeOf(row.result.at),
    row.right,
    row.outOf,
    ...ids.map((id) => {
      const mark = row.cells.get(id)?.mark;
      return mark === "right"
        ? 1
        : mark === "wrong"
          ? 0
          : mark
            ? say("script-results-mark", { mark })
            : "";
    }),
    notesOn(row).join(" ").replaceAll(other, separator),
  ]);
  return `\ufeff${[heads, ...lines].map((line) => `${line.map(field).join(separator)}\r\n`).join("")}`;
}
