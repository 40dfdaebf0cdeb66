// Draws the list of stored evenings, and the banner over one that is only being viewed. Both say
// how copies of one evening differ, as a link or a backup can bring a second copy.

import { make, one, part } from "../../web/common/dom.js";
import { dateAndTime, say, series } from "../../web/common/words.js";
import { sameRules, titleOf } from "../../web/rules/rules.js";
import { isOver } from "./evening.js";
import { includesEvening, pad, removeEvening, roundsOnlyIn, startsWith } from "./store.js";
import { actionButton, fill } from "./view.js";

/** @import {Evening} from "./evening.js" */
/** @import {KeptEvening, Pad} from "./store.js" */

/** @param {Evening} evening */
const summaryOf = ({ rules, began, rounds }) =>
  [
    began === null ? "" : dateAndTime(began), // A table may start two pads in a day.
    titleOf(rules),
    say("script-pad-rounds-played", { count: rounds.filter(isOver).length }),
  ]
    .filter(Boolean)
    .join(" · ");

/** @type {(mine: Pad, evening: Evening) => KeptEvening[]} The stored copies, oldest first. */
const copiesOf = ({ evenings }, { began }) =>
  evenings.filter((each) => began !== null && each.began === began);

/** @param {number[]} rounds */
const listed = (rounds) => ({ count: rounds.length, rounds: series(rounds.map(String)) });

// Says which copy this is, and how it differs from the one before.
/** @type {(mine: Pad, evening: KeptEvening) => string[]} */
function describeCopy(mine, evening) {
  const copies = copiesOf(mine, evening);
  if (copies.length < 2) return [];
  const at = copies.indexOf(evening);
  const rounds = at ? roundsOnlyIn(copies[at - 1], evening) : [];
  return [
    say("script-pad-copy", { copy: at + 1 }),
    rounds.length ? say("script-pad-copy-differs", { copy: at, ...listed(rounds) }) : "",
  ].filter(Boolean);
}

// Says what the stored copy has that a link's evening lacks.
/** @type {(mine: Pad, theirs: Evening) => string[]} */
function describeMissing(mine, theirs) {
  const copies = copiesOf(mine, theirs);
  const ours = copies.find(({ id }) => id === mine.open) ?? copies.at(-1);
  if (!ours || includesEvening(ours, theirs)) return [];
  const rounds = roundsOnlyIn(ours, theirs);
  const hasSameSettings =
    startsWith(theirs.names, ours.names) &&
    sameRules(ours.rules, theirs.rules) &&
    ours.lasts === theirs.lasts &&
    ours.target === theirs.target;
  return [
    rounds.length ? say("script-pad-own-differs", listed(rounds)) : "",
    hasSameSettings ? "" : say("script-pad-own-settings-differ"),
    say("script-pad-own-stays", { copy: copies.indexOf(ours) + 1 }),
  ].filter(Boolean);
}

/** @type {(mine: Pad, evening: KeptEvening) => HTMLElement} */
function entry(mine, evening) {
  const buttons = make(
    "div.buttons",
    evening.id === mine.open
      ? make("small", say("script-pad-is-open"))
      : actionButton("reopen", evening.id, say("script-pad-reopen")),
    actionButton("delete", evening.id, say("script-pad-delete")),
  );
  const [title, facts] = [series(evening.names), summaryOf(evening)];
  const copy = describeCopy(mine, evening).join(" · ");
  const group = { role: "group", ariaLabel: [title, facts, copy].filter(Boolean).join(" · ") };
  return make("div", group, make("b", title), make("small", facts), copy, buttons);
}

/** @type {(widget: HTMLElement, mine: Pad) => void} Lists the latest first. */
export function drawEvenings(widget, mine) {
  const sorted = [...mine.evenings].sort((a, b) => (a.began ?? 0) - (b.began ?? 0)).reverse();
  const entries = sorted.map((each) => entry(mine, each));
  fill(one(part(widget, "evenings"), ".pr-entries"), entries);
}

/**
 * Draws the banner over an evening that is only being viewed, from the list or from a link.
 * @type {(widget: HTMLElement, mine: Pad, evening: Evening) => void}
 */
export function drawViewBanner(widget, mine, evening) {
  const kept = mine.evenings.find((each) => each === evening);
  const facts = [summaryOf(evening), ...(kept ? describeCopy(mine, kept) : [])].join(" · ");
  const warning = kept ? "" : describeMissing(mine, evening).join(" ");
  fill(part(widget, "about"), [
    make("b", facts),
    make("p", kept ? say("script-pad-looked-up") : say("script-pad-linked")),
    ...(warning ? [make("p", make("b", warning))] : []),
  ]);
}

/** @type {(id: number) => void} Deletes an evening, once the visitor confirms. */
export function deleteEvening(id) {
  const names = pad.read().evenings.find((each) => each.id === id)?.names;
  if (names && confirm(say("script-pad-confirm-delete", { names: series(names) })))
    pad.update((mine) => removeEvening(mine, id));
}
