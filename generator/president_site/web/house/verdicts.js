// "Does this beat that?" is looked up in tables that the engine has already filled in.

import { make } from "../common/dom.js";
import { site } from "../common/site.js";
import { say } from "../common/words.js";

/**
 * @typedef {import("../types/calls.js").Verdicts} Verdicts
 * @typedef {[table: [string, number], play: [string, number], reversed: boolean]} Dispute
 */

const FIRST_LETTER = "A".charCodeAt(0);

/** @param {Dispute} dispute As links have it: "9x2.Jx2.0". */
export const spelled = ([table, play, reversed]) =>
  `${table.join("x")}.${play.join("x")}.${Number(reversed)}`;

/** @type {(text: string) => Dispute | null} */
export function readDispute(text) {
  const found = /^(\w+)x(\d+)\.(\w+)x(\d+)\.([01])$/.exec(text);
  return found && [[found[1], Number(found[2])], [found[3], Number(found[4])], found[5] === "1"];
}

/**
 * @param {Verdicts} verdicts
 * @param {Dispute} dispute
 */
export function lookUp({ plays, grids, rulings, rules, gaps }, [table, play, reversed]) {
  const [row, column] = [table, play].map((each) => plays.indexOf(each.join("x")));
  const letters = grids[Number(reversed)]?.[row];
  if (!letters || column < 0) return undefined;
  const [legal, sentence, effects, rule] = rulings[letters.charCodeAt(column) - FIRST_LETTER];
  /** @param {(typeof gaps)[number]} gap */
  const named = ([which, names]) => names[which === "table" ? row : column];
  const said = sentence
    .map((part) => (typeof part === "number" ? named(gaps[part]) : part))
    .join("");
  return { legal, said, effects, rule: rules[rule] };
}

/**
 * @param {string} name Of the rules.
 * @param {Verdicts} verdicts
 * @param {Verdicts[]} presets
 * @param {Dispute} dispute
 */
export function ruling(name, verdicts, presets, dispute) {
  const found = lookUp(verdicts, dispute);
  if (!found) return [];
  const { legal, said, effects, rule } = found;
  const others = presets.map((preset) => lookUp(preset, dispute));
  /** @type {(differs: (other: {legal: boolean | null, effects: string}) => boolean) => string} */
  const where = (differs) =>
    site.presets
      .filter((_, n) => others[n] && differs(others[n]))
      .map((it) => it.title)
      .reduce((first, second) => (first ? say("answer-presets", { first, second }) : second), "");
  const [allowed, refused] = [true, false].map((it) => where((other) => other.legal === it));
  const varied = where((other) => other.legal === legal && other.effects !== effects);
  const elsewhere = [
    legal !== true && allowed && say("script-referee-allowed-elsewhere", { presets: allowed }),
    legal !== false && refused && say("script-referee-refused-elsewhere", { presets: refused }),
    varied && say("script-referee-effect-elsewhere", { presets: varied }),
  ]
    .filter(Boolean)
    .join(" ");
  const [box, mark] =
    legal === null
      ? ["div.say", say("script-referee-impossible")]
      : legal
        ? ["div.say.right", say("script-referee-allowed")]
        : ["div.say.wrong", say("script-referee-refused")];
  const verdict = [make("b", mark, " "), said];
  return [
    make(box, make("small", say("answer-under", { rules: name })), make("br"), ...verdict),
    Object.assign(make("div"), { innerHTML: rule }),
    ...(elsewhere || legal !== null
      ? [make("p", elsewhere || say("script-referee-all-agree"))]
      : []),
  ];
}
