// One quiz's results as a file for a spreadsheet.

import { say } from "../common/words.js";
import { notesOn } from "./grid.js";
import { timeOf } from "./view.js";

/**
 * The separator that the teacher's spreadsheet probably expects. That follows the computer's
 * region: a semicolon where decimals have a comma, and in Switzerland and Liechtenstein.
 */
export function usualSeparator() {
  const locale = navigator.language;
  // Browsers all over the world are left in American English, so then the page knows better.
  if (locale === "en-US") return say("script-results-separator") === ";" ? ";" : ",";
  return (0.5).toLocaleString(locale).includes(",") || /-(CH|LI)\b/.test(locale) ? ";" : ",";
}

/** A spreadsheet runs what starts with = + - or @, and reads 007, TRUE or May 5 as values. */
const NOT_TEXT = /^\P{L}|\d|^(true|false)$/iu;

/** @param {string} name */
const asText = (name) => (NOT_TEXT.test(name) ? `'${name}` : name);

/** @param {string} group 7b needs no apostrophe, though 7a and 7p would be read as times. */
const classAsText = (group) => (/^\d+[b-oq-z]$/i.test(group) ? group : asText(group));

/** @param {string | number} value */
const field = (value) => (typeof value === "string" ? `"${value.replaceAll('"', '""')}"` : value);

/** @param {import("./marking.js").Mark} [mark] */
function cell(mark) {
  if (mark === "right" || mark === "wrong") return Number(mark === "right");
  return mark ? say("script-results-mark", { mark }) : "";
}

/**
 * The mark at its start tells Excel that it is UTF-8. Where a spreadsheet parts columns at the
 * other separator, only the first field's quotes hold, so no later one may have that in it.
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
    classAsText(row.entry.group ?? "").replaceAll(other, separator),
  ]);
  return `\ufeff${[heads, ...lines].map((line) => `${line.map(field).join(separator)}\r\n`).join("")}`;
}
