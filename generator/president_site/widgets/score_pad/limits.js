// Checks the number of players and their names. html.py puts the limits in data attributes.

import { one } from "../../web/common/dom.js";
import { caseless } from "../../web/common/names.js";
import { showText } from "../../web/common/notice.js";
import { say } from "../../web/common/words.js";

/** @param {HTMLElement} widget */
export const limitsOf = ({ dataset }) => ({
  least: Number(dataset.least),
  most: Number(dataset.most),
  mostNames: Number(dataset.mostNames),
});

/** @type {(widget: HTMLElement, players: number) => string} Empty if the count is allowed. */
export function playerCountError(widget, players) {
  const { least, most } = limitsOf(widget);
  const fits = least <= players && players <= most;
  return fits ? "" : say("wrong-player-count", { least, most, players });
}

/** @type {(names: string[]) => number} The index of the first repeated name, or -1. */
export function indexOfDuplicate(names) {
  const keys = names.map(caseless);
  return keys.findIndex((key, at) => keys.indexOf(key) < at);
}

/** @type {(scope: HTMLElement, why?: string) => void} Shows `why` in the alert, or hides it. */
export function showProblem(scope, why = "") {
  const alert = showText(one(scope, "[role=alert]"), why);
  if (why) alert.scrollIntoView({ block: "center" });
}
