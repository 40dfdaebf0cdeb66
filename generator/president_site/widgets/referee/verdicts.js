// Looks up and words the engine's rulings on one play, whether made at build time or just now.

import { fromHtml, make } from "../../web/common/dom.js";
import { site } from "../../web/common/site.js";
import { say } from "../../web/common/words.js";
import { key } from "./picker.js";

/** @import {FollowUpEntry, PickerKeys, VerdictEntries} from "../../web/types/calls.js" */
/** @import {Play} from "./picker.js" */

/**
 * @typedef {VerdictEntries & {keys: PickerKeys, plays: string[], grids: string[][], gaps: [string, string[]][]}} Verdicts
 * @typedef {[table: Play, play: Play, reversed: boolean, facts: Record<string, string>]} Dispute
 * @typedef {{question: FollowUpEntry, answer: FollowUpEntry["answers"][number], given: boolean, told?: string}} Answered
 * @typedef {{legal: boolean | null, said: string, does: string, rules: string[], points: Answered[]}} Ruled
 */

const FIRST_LETTER = "A".charCodeAt(0);
/** The facts that are about one picker's cards alone. The rest are about both. */
const ABOUT = { table: ["beneath", "bound", "series", "lock"], play: ["cards", "mixed", "joker"] };

/** @type {(facts: Dispute[3], same: "table" | "play") => Dispute[3]} Keeps facts about `same`. */
export function stillTrue(facts, same) {
  const kept = Object.fromEntries(Object.entries(facts).filter(([it]) => ABOUT[same].includes(it)));
  // The trick is still locked, but nobody has said whether the new play has its suits.
  if (kept.lock && kept.lock !== "no") kept.lock = "yes";
  return kept;
}

/** @param {Dispute} dispute Spelt as in a link: "9x2.Jx2.0", then any facts, as ".lock-fits". */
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
 * Follows the follow-up questions to a ruling. An unanswered one takes its first answer, except
 * that if the trick is known to be locked, the play is assumed to follow suit.
 * @param {VerdictEntries} verdicts
 * @param {Dispute[3]} facts
 * @param {(gap: number) => string} named Gives the play's name for a numbered gap in the text.
 * @returns {Ruled}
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
  const asked = points.filter((it) => !isObvious(it)).map((it) => it.question);
  const topics = new Set([entry, ...asked].flatMap((it) => it.rules));
  return {
    ...entry,
    said: entry.said.map((part) => (typeof part === "number" ? named(part) : part)).join(""),
    rules: [...topics].map((topic) => rules[topic]),
    points,
  };
}

/** @type {(verdicts: Verdicts, dispute: Dispute) => Ruled | undefined} None if not in the grid. */
export function lookUp(verdicts, [table, play, reversed, facts]) {
  const { plays, grids, gaps } = verdicts;
  const [row, column] = [table, play].map((each) => plays.indexOf(each.join("x")));
  const start = grids[Number(reversed)]?.[row]?.charCodeAt(column) - FIRST_LETTER;
  /** @param {number} gap */
  const named = (gap) => gaps[gap][1][gaps[gap][0] === "table" ? row : column];
  return start >= 0 ? read(verdicts, facts, start, named) : undefined;
}

/** @param {Ruled} found Returns the visitor's answers that led to it. */
export const factsOf = ({ points }) =>
  Object.fromEntries(points.flatMap(({ question, told }) => (told ? [[question.fact, told]] : [])));

/** @param {Answered} point Whether it says that the play is made in turn, which is assumed. */
const isObvious = ({ question, answer }) => question.fact === "mover" && answer[0] === "no";

/** @param {Answered} point Whether it is unanswered, and the play's legality depends on it. */
const isOpen = (point) => point.question.decides && !point.given && !isObvious(point);

/** @param {Answered[]} points */
const clauses = (points) =>
  points
    .map((point) => point.answer[2])
    .reduce((first, second) => say("list-and", { first, second }));

/** @param {Answered[]} points */
export const questionRows = (points) =>
  points.map((point) => {
    const { fact, asks, answers } = point.question;
    const picked = (point.given || isObvious(point)) && point.answer[0];
    const keys = answers.map(([value, label]) =>
      key("radio", fact, value, label, value === picked),
    );
    const row = make("div.keys.worded", ...keys);
    return make("div.picker", { role: "radiogroup", ariaLabel: asks }, make("b", asks), row);
  });

/**
 * @param {string} name The title of the rules.
 * @param {Ruled} found
 * @param {(Ruled | undefined)[]} others The ruling under each preset.
 */
export function ruling(name, found, others) {
  const { legal, said, rules, points } = found;
  const unsure = points.filter(isOpen);
  const given = points.filter((it) => it.given && !isObvious(it));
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
  // Other presets ask other follow-up questions, so compare only while none has been answered.
  const compared = !points.some((it) => it.given) && others.some(Boolean);
  const note = compared && compareWithPresets(name, found, others);
  return [verdict, fromHtml("div.stack", rules.join("")), ...(note ? [make("p", note)] : [])];
}

/** @type {(name: string, found: Ruled, others: (Ruled | undefined)[]) => string} */
function compareWithPresets(name, { legal, does, points }, others) {
  /** @type {(differs: (other: Ruled) => boolean, unsure?: boolean) => string} */
  const where = (differs, unsure = false) =>
    site.presets
      .filter((_, n) => others[n] && others[n].points.some(isOpen) === unsure && differs(others[n]))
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
  const isPlain = legal !== null && !points.some(isOpen);
  return said.filter(Boolean).join(" ") || (isPlain ? say("script-referee-all-agree") : "");
}
