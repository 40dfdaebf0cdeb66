// Draws the list of stored evenings, and the banner over one that is only being viewed.

import { make, one, part } from "../../web/common/dom.js";
import { site } from "../../web/common/site.js";
import { say, series } from "../../web/common/words.js";
import { titleOf } from "../../web/rules/rules.js";
import { describeCopy, describeMissing } from "./copies.js";
import { isOver } from "./evening.js";
import { pad, removeEvening } from "./store.js";
import { actionButton, fill } from "./view.js";

/** @import {Evening} from "./evening.js" */
/** @import {KeptEvening, Pad} from "./store.js" */

/** Includes the time, as a table may start two pads in a day. */
const WHEN = new Intl.DateTimeFormat(site.words.lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {Evening} evening */
const summaryOf = ({ rules, began, rounds }) =>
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
  const [title, facts] = [series(evening.names), summaryOf(evening)];
  const copy = describeCopy(mine, evening).join(" · ");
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
