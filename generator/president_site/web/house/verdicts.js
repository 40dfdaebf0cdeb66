// "Does this beat that?" is looked up in tables that the engine has already filled in.
import { make } from "../common/dom.js";
import { site } from "../common/site.js";

/**
 * @typedef {object} Verdicts As `president_site.live.referee.verdicts` writes them.
 * @property {[string, number][]} most
 * @property {[key: string, name: string][]} plays
 * @property {string[][]} grids
 * @property {[legal: boolean, sentence: string, effects: string, rule: string][]} rulings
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
export function lookUp({ plays, grids, rulings }, [table, play, reversed]) {
  const [row, column] = [table, play].map((each) =>
    plays.findIndex(([key]) => key === each.join("x")),
  );
  const letters = grids[Number(reversed)]?.[row];
  if (!letters || column < 0) return undefined;
  const [legal, sentence, effects, rule] = rulings[letters.charCodeAt(column) - FIRST_LETTER];
  const [top, name] = [plays[row][1], plays[column][1]];
  const said = sentence
    .replaceAll("{Play}", name[0].toUpperCase() + name.slice(1))
    .replaceAll("{play}", name)
    .replaceAll("{table}", top);
  return { legal, said, effects, rule };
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
  /** @type {(lead: string, differs: (other: {legal: boolean, effects: string}) => boolean) => string} */
  const where = (lead, differs) => {
    const names = site.presets
      .filter((_, n) => others[n] && differs(others[n]))
      .map((it) => it.name);
    return names.length ? `${lead} under: ${names.join("; ")}. ` : "";
  };
  const elsewhere =
    where(`It would be ${legal ? "refused" : "allowed"}`, (other) => other.legal !== legal) +
    where("It has another effect", (other) => other.legal === legal && other.effects !== effects);
  const verdict = [make("b", legal ? "✓ Allowed. " : "✗ Not allowed. "), said];
  return [
    make(
      `div.say.${legal ? "right" : "wrong"}`,
      make("small", `Under ${name}:`),
      make("br"),
      ...verdict,
    ),
    Object.assign(make("div"), { innerHTML: rule }),
    make("p", elsewhere || "Every preset in which this can come up agrees."),
  ];
}
