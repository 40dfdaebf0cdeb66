// "Does this beat that?" is read from rulings that the engine has made: at the build, or just now.

import { drawn, make } from "../../web/common/dom.js";
import { site } from "../../web/common/site.js";
import { say } from "../../web/common/words.js";
import { key } from "./picker.js";

/**
 * @typedef {import("../../web/types/calls.js").Heard} Heard
 * @typedef {import("../../web/types/calls.js").Asked} Asked
 * @typedef {import("./picker.js").Play} Play
 * @typedef {Heard & {keys: import("../../web/types/calls.js").Keys, plays: string[], grids: string[][], gaps: [string, string[]][]}} Verdicts
 * @typedef {[table: Play, play: Play, reversed: boolean, facts: Record<string, string>]} Dispute
 * @typedef {{question: Asked, answer: Asked["answers"][number], given: boolean, told?: string}} Point
 * @typedef {{legal: boolean | null, said: string, does: string, rules: string[], points: Point[]}} Found
 */

const FIRST_LETTER = "A".charCodeAt(0);
/** The facts that are about one picker's cards alone. The rest are about both. */
const ABOUT = { table: ["beneath", "bound", "series", "lock"], play: ["cards", "mixed", "joker"] };

/** @type {(facts: Dispute[3], same: "table" | "play") => Dispute[3]} Once the other has changed. */
export function stillTrue(facts, same) {
  const kept = Object.fromEntries(Object.entries(facts).filter(([it]) => ABOUT[same].includes(it)));
  // The trick is still locked, but nobody has said whether the new play has its suits.
  if (kept.lock && kept.lock !== "no") kept.lock = "yes";
  return kept;
}

/** @param {Dispute} dispute As links have it: "9x2.Jx2.0", and then any facts, as ".lock-fits". */
export const spelled = ([table, play, reversed, facts]) =>
  [table.join("x"), play.join("x"), Number(reversed)]
    .concat(Object.entries(facts).map((fact) => fact.join("-")))
    .join(".");

/** @type {(text: string) => Dispute | null} */
export function readDispute(text) {
  const found = /^([\w-]+)x(\d+)\.([\w-]+)x(\d+)\.([01])((?:\.[a-z]+-[\w-]+)*)$/.exec(text);
  if (!found) return null;
  const facts = [...found[6].matchAll(/\.([a-z]+)-([\w-]+)/g)].map((each) => each.slice(1));
  return [
    [found[1], Number(found[2])],
    [found[3], Number(found[4])],
    found[5] === "1",
    Object.fromEntries(facts),
  ];
}

/**
 * Follows the questions to a ruling. One that has no answer yet takes its first, except that a
 * trick known to be locked takes the play to follow suit.
 * @param {Heard} heard
 * @param {Dispute[3]} facts
 * @param {(gap: number) => string} named
 * @returns {Found}
 */
export function read({ entries, rules }, facts, start = entries.length - 1, named = String) {
  const points = [];
  let entry = entries[start];
  while ("fact" in entry) {
    const { fact, answers } = entry;
    const given = answers.find(([value]) => value === facts[fact]);
    const locked = fact === "lock" && facts.lock === "yes";
    const assumed = locked
      ? (answers.find(([value]) => value === "fits") ?? answers[1])
      : undefined;
    const answer = given ?? assumed ?? answers[0];
    const told = given || assumed ? facts[fact] : undefined;
    points.push({ question: entry, answer, given: Boolean(given), told });
    entry = entries[answer[3]];
  }
  const asked = points.filter((it) => !plain(it)).map((it) => it.question);
  const topics = new Set([entry, ...asked].flatMap((it) => it.rules));
  return {
    ...entry,
    said: entry.said.map((part) => (typeof part === "number" ? named(part) : part)).join(""),
    rules: [...topics].map((topic) => rules[topic]),
    points,
  };
}

/** @type {(verdicts: Verdicts, dispute: Dispute) => Found | undefined} Unless the grid lacks it. */
export function lookUp(verdicts, [table, play, reversed, facts]) {
  const { plays, grids, gaps } = verdicts;
  const [row, column] = [table, play].map((each) => plays.indexOf(each.join("x")));
  const start = grids[Number(reversed)]?.[row]?.charCodeAt(column) - FIRST_LETTER;
  /** @param {number} gap */
  const named = (gap) => gaps[gap][1][gaps[gap][0] === "table" ? row : column];
  return start >= 0 ? read(verdicts, facts, start, named) : undefined;
}

/** @param {Found} found The answers that led to it. */
export const factsOf = ({ points }) =>
  Object.fromEntries(points.flatMap(({ question, told }) => (told ? [[question.fact, told]] : [])));

/** @param {Point} point That a play is made in turn goes without saying. */
const plain = ({ question, answer }) => question.fact === "mover" && answer[0] === "no";

/** @param {Point} point Whether the play might be allowed or not, for all that is known. */
const open = (point) => point.question.decides && !point.given && !plain(point);

/** @param {Point[]} points */
const clauses = (points) =>
  points
    .map((point) => point.answer[2])
    .reduce((first, second) => say("list-and", { first, second }));

/** @param {Point[]} points */
export const questionRows = (points) =>
  points.map((point) => {
    const { fact, asks, answers } = point.question;
    const picked = (point.given || plain(point)) && point.answer[0];
    const keys = answers.map(([value, label]) =>
      key("radio", fact, value, label, value === picked),
    );
    const row = make("div.picker", make("b", asks), make("div.keys.worded", ...keys));
    return Object.assign(row, { role: "radiogroup", ariaLabel: asks });
  });

/**
 * @param {string} name Of the rules.
 * @param {Found} found
 * @param {(Found | undefined)[]} others What each preset finds.
 */
export function ruling(name, found, others) {
  const { legal, said, rules, points } = found;
  const [unsure, given] = [points.filter(open), points.filter((it) => it.given && !plain(it))];
  const facts = unsure.length ? clauses(unsure) : "";
  const [box, flat, hedged] = legal
    ? ["div.say.right", say("script-referee-allowed"), say("script-referee-allowed-if", { facts })]
    : ["div.say.wrong", say("script-referee-refused"), say("script-referee-refused-if", { facts })];
  const mark = legal === null ? say("script-referee-impossible") : facts ? hedged : flat;
  const verdict = make(
    legal === null ? "div.say" : box,
    make("small", say("answer-under", { rules: name })),
    make("br"),
    make("b", mark, " "),
    said,
  );
  if (given.length) verdict.append(" ", say("script-referee-given", { facts: clauses(given) }));
  if (legal && points.some((it) => !(it.given || it.question.decides)))
    verdict.append(" ", say("script-referee-may-do-more"));
  // Other rules would not ask the same questions, so they are compared on the bare dispute alone.
  const compared = !points.some((it) => it.given) && others.some(Boolean);
  const note = compared && elsewhere(name, found, others);
  return [verdict, drawn("div.stack", rules.join("")), ...(note ? [make("p", note)] : [])];
}

/** @type {(name: string, found: Found, others: (Found | undefined)[]) => string} */
function elsewhere(name, { legal, does, points }, others) {
  /** @type {(differs: (other: Found) => boolean, unsure?: boolean) => string} */
  const where = (differs, unsure = false) =>
    site.presets
      .filter((_, n) => others[n] && others[n].points.some(open) === unsure && differs(others[n]))
      .map((it) => it.title)
      .filter((title) => title !== name)
      .reduce((first, second) => (first ? say("answer-presets", { first, second }) : second), "");
  const [allowed, refused] = [true, false].map((it) => where((other) => other.legal === it));
  const varied = where((other) => other.legal === legal && other.does !== does);
  const unsure = where(() => true, true);
  const said = [
    legal !== true && allowed && say("script-referee-allowed-elsewhere", { presets: allowed }),
    legal !== false && refused && say("script-referee-refused-elsewhere", { presets: refused }),
    varied && say("script-referee-effect-elsewhere", { presets: varied }),
    unsure && say("script-referee-open-elsewhere", { presets: unsure }),
  ];
  const isPlain = legal !== null && !points.some(open);
  return said.filter(Boolean).join(" ") || (isPlain ? say("script-referee-all-agree") : "");
}
