// "Does this beat that?" is looked up in tables that the engine has already filled in.
import { make } from "../shared/dom.js";
import { site } from "../shared/site.js";

/**
 * @typedef {object} Verdicts As `president_site.live.referee.verdicts` writes them.
 * @property {[string, number][]} most
 * @property {[key: string, name: string][]} plays
 * @property {string[][]} grids
 * @property {[legal: boolean, sentence: string, rule: string][]} rulings
 * @typedef {[table: [string, number], play: [string, number], reversed: boolean]} Dispute
 */

const FIRST_LETTER = "A".charCodeAt(0);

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
  const [legal, sentence, rule] = rulings[letters.charCodeAt(column) - FIRST_LETTER];
  const [top, name] = [plays[row][1], plays[column][1]];
  const said = sentence
    .replaceAll("{Play}", name[0].toUpperCase() + name.slice(1))
    .replaceAll("{play}", name)
    .replaceAll("{table}", top);
  return { legal, said, rule };
}

/**
 * @param {Verdicts} verdicts
 * @param {Verdicts[]} presets
 * @param {Dispute} dispute
 */
export function ruling(verdicts, presets, dispute) {
  const found = lookUp(verdicts, dispute);
  if (!found) return [];
  const { legal, said, rule } = found;
  const differing = site.presets.filter((_, n) => lookUp(presets[n], dispute)?.legal === !legal);
  const names = differing.map(({ name }) => name).join("; ");
  return [
    make(
      `div.say.${legal ? "right" : "wrong"}`,
      make("b", legal ? "✓ Allowed. " : "✗ Not allowed. "),
      said,
    ),
    Object.assign(make("div"), { innerHTML: rule }),
    make(
      "p",
      names
        ? `It would be ${legal ? "refused" : "allowed"} under: ${names}.`
        : "Every preset in which this can come up agrees.",
    ),
  ];
}
