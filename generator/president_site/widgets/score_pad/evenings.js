// The list of all evenings, from which one is looked up or deleted.

import { make, one, part } from "../../web/common/dom.js";
import { site } from "../../web/common/site.js";
import { say, series } from "../../web/common/words.js";
import { titleOf } from "../../web/rules/rules.js";
import { leftBehind, whichCopy } from "./copies.js";
import { isOver } from "./evening.js";
import { pad, removeEvening } from "./store.js";
import { actionButton, fill } from "./view.js";

/**
 * @typedef {import("./evening.js").Evening} Evening
 * @typedef {import("./store.js").KeptEvening} KeptEvening
 * @typedef {import("./store.js").Pad} Pad
 */

/** With the time, as a table may start two pads in a day. */
const WHEN = new Intl.DateTimeFormat(site.words.lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {Evening} evening */
const factsOf = ({ rules, began, rounds }) =>
  [
    began === null ? "" : WHEN.format(began),
    titleOf(rules),
    say("script-pad-rounds-played", { count: rounds.filter(isOver).length }),
  ]
    .filter(Boolean)
    .join(" · ");

/** @type {(mine: Pad, evening: KeptEvening) => HTMLElement} */
function entry(mine, evening) {
  const buttons = make(
    "div.buttons",
    evening.id === mine.open
      ? make("small", say("script-pad-is-open"))
      : actionButton("reopen", evening.id, say("script-pad-reopen")),
    actionButton("delete", evening.id, say("script-pad-delete")),
  );
  const [title, facts] = [series(evening.names), factsOf(evening)];
  const copy = whichCopy(mine, evening).join(" · ");
  const group = make("div", make("b", title), make("small", facts), copy, buttons);
  const ariaLabel = [title, facts, copy].filter(Boolean).join(" · ");
  return Object.assign(group, { role: "group", ariaLabel });
}

/** @type {(widget: HTMLElement, mine: Pad) => void} Lists the latest first. */
export function drawEvenings(widget, mine) {
  const sorted = [...mine.evenings].sort((a, b) => (a.began ?? 0) - (b.began ?? 0)).reverse();
  fill(
    one(part(widget, "evenings"), ".pr-entries"),
    sorted.map((each) => entry(mine, each)),
  );
}

/**
 * Says which evening is being looked at: one of the list, or a link's.
 * @type {(widget: HTMLElement, mine: Pad, evening: Evening) => void}
 */
export function drawVisit(widget, mine, evening) {
  const kept = mine.evenings.find((each) => each === evening);
  const facts = [factsOf(evening), ...(kept ? whichCopy(mine, kept) : [])].join(" · ");
  const warning = kept ? "" : leftBehind(mine, evening).join(" ");
  fill(part(widget, "about"), [
    make("b", facts),
    make("p", kept ? say("script-pad-looked-up") : say("script-pad-linked")),
    ...(warning ? [make("p", make("b", warning))] : []),
  ]);
}

/** @param {number} id Asks first. */
export function deleteEvening(id) {
  const names = pad.read().evenings.find((each) => each.id === id)?.names;
  if (names && confirm(say("script-pad-confirm-delete", { names: series(names) })))
    pad.update((mine) => removeEvening(mine, id));
}
