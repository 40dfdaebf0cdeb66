// One quiz's results as a file for a spreadsheet.

import { caseless } from "../../../web/common/names.js";
import { site } from "../../../web/common/site.js";
import { say } from "../../../web/common/words.js";
import { timeOf } from "./filter.js";
import { notesOn } from "./grid.js";

// Not `navigator.language`, which on Linux may be "C" or "en-US@posix". Intl refuses those.
const BROWSER_LOCALE = new Intl.NumberFormat().resolvedOptions().locale;

/**
 * The separator that the teacher's spreadsheet probably expects. That follows the computer's
 * region: a semicolon where decimals have a comma, and in Switzerland and Liechtenstein.
 */
export function usualSeparator() {
  // Browsers all over the world are left in American English, so then go by the page's language.
  if (BROWSER_LOCALE === "en-US") return say("script-results-separator") === ";" ? ";" : ",";
  return (0.5).toLocaleString().includes(",") || /-(CH|LI)\b/.test(BROWSER_LOCALE) ? ";" : ",";
}

/** Text that a spreadsheet would convert. A plain 7, 7a or Year 7 is safe. */
const MISREAD = [
  /^[-=+@#－＝＋＠]/, // A formula, or an error such as #N/A.
  /^(true|false)$/i,
  /^(?![1-9]\d{0,8}$)\P{L}*\d\P{L}*$/u, // 007, 7.10, 7-1
  /^[\d.,]+e[+-]?\d+$/i, // 5e2 is 500.
  /^[\d:]+( [ap]| ?[ap]m)$/i, // A time.
];

const MONTHS = ["en", site.words.lang, BROWSER_LOCALE].flatMap((locale) => {
  const { format } = new Intl.DateTimeFormat(locale, { month: "long" });
  return Array.from({ length: 12 }, (_, month) => caseless(format(new Date(2000, month))));
});

/** Whether the text looks like May 5 or 3-Mar. @param {string} text */
function isDate(text) {
  const word = /\d/.test(text) && /^\P{L}*(\p{L}{3,})\P{L}*$/u.exec(text)?.[1];
  return word && MONTHS.some((month) => month.startsWith(caseless(word)));
}

/** Adds a `'` to text that a spreadsheet would convert. @param {string} text */
const asText = (text) => (isDate(text) || MISREAD.some((it) => it.test(text)) ? `'${text}` : text);

/** @param {string | number} value */
const field = (value) => (typeof value === "string" ? `"${value.replaceAll('"', '""')}"` : value);

/** @param {import("./marking.js").Mark} [mark] */
function cell(mark) {
  if (mark === "right" || mark === "wrong") return Number(mark === "right");
  return mark ? say("script-results-mark", { mark }) : "";
}

/**
 * The file's text. Its byte order mark tells Excel that it is UTF-8. A spreadsheet that splits at
 * the other separator respects only the first field's quotes, so later fields must not contain it.
 * @type {(grid: import("./marking.js").Grid, separator: string) => string}
 */
export function csv({ ids, rows }, separator) {
  const other = separator === ";" ? "," : ";";
  const heads = [
    say("script-results-name"),
    say("script-results-when"),
    say("script-results-score"),
    say("script-results-out-of"),
    ...ids.map((id, n) => `${n + 1}. ${id.replaceAll(other, " ").replace(/\s/g, " ")}`),
    say("script-results-note"),
    say("script-results-class"),
  ];
  const lines = rows.map((row) => [
    asText(row.name),
    timeOf(row.entry.at),
    row.right,
    row.outOf,
    ...ids.map((id) => cell(row.cells.get(id)?.mark)),
    notesOn(row).join(" ").replaceAll(other, separator),
    asText(row.entry.group ?? "").replaceAll(other, separator),
  ]);
  return `\ufeff${[heads, ...lines].map((line) => `${line.map(field).join(separator)}\r\n`).join("")}`;
}
