// The list of all evenings, from which one is opened again or deleted.

import { make, one, part } from "../common/dom.js";
import { site } from "../common/site.js";
import { say, series } from "../common/words.js";
import { titleOf } from "../house/rules.js";
import { isOver } from "./evening.js";
import { pad, removeEvening } from "./store.js";
import { actionButton, fill } from "./view.js";

/** @typedef {import("./store.js").KeptEvening} KeptEvening */

/** With the time, as a table may start two pads in a day. */
const WHEN = new Intl.DateTimeFormat(site.words.lang, { dateStyle: "medium", timeStyle: "short" });

/** @type {(evening: KeptEvening, isOpen: boolean) => HTMLElement} */
function entry({ id, names, rules, began, rounds }, isOpen) {
  const facts = [
    began === null ? "" : WHEN.format(began),
    titleOf(rules),
    say("script-pad-rounds-played", { count: rounds.filter(isOver).length }),
  ];
  const buttons = make(
    "div.buttons",
    isOpen
      ? make("small", say("script-pad-is-open"))
      : actionButton("reopen", id, say("script-pad-reopen")),
    actionButton("delete", id, say("script-pad-delete")),
  );
  const [title, details] = [series(names), facts.filter(Boolean).join(" · ")];
  const group = make("div", make("b", title), make("small", details), buttons);
  return Object.assign(group, { role: "group", ariaLabel: `${title} · ${details}` });
}

/** @param {HTMLElement} widget Lists the latest first. */
export function drawEvenings(widget) {
  const { evenings, open } = pad.read();
  evenings.sort((a, b) => (a.began ?? 0) - (b.began ?? 0)).reverse();
  fill(
    one(part(widget, "evenings"), ".pr-entries"),
    evenings.map((each) => entry(each, each.id === open)),
  );
}

/** @param {number} id Asks first. */
export function deleteEvening(id) {
  const names = pad.read().evenings.find((each) => each.id === id)?.names;
  if (names && confirm(say("script-pad-confirm-delete", { names: series(names) })))
    pad.update((mine) => removeEvening(mine, id));
}
