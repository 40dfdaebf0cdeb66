// Why some players or names can't be had. The engine writes its limits on the widget.

import { one } from "../../web/common/dom.js";
import { caseless } from "../../web/common/names.js";
import { say } from "../../web/common/words.js";

/** @param {HTMLElement} widget */
export const limitsOf = ({ dataset }) => ({
  least: Number(dataset.least),
  most: Number(dataset.most),
  mostNames: Number(dataset.mostNames),
});

/** @type {(widget: HTMLElement, players: number) => string} Empty if so many can play a round. */
export function wrongCount(widget, players) {
  const { least, most } = limitsOf(widget);
  const fits = least <= players && players <= most;
  return fits ? "" : say("wrong-player-count", { least, most, players });
}

/** @param {string[]} names The index of the first that repeats an earlier one, or -1. */
export function twinIn(names) {
  const keys = names.map(caseless);
  return keys.findIndex((key, at) => keys.indexOf(key) < at);
}

/** @type {(scope: HTMLElement, why?: string) => void} Shows why, or with no reason hides the alert. */
export function refuse(scope, why = "") {
  const alert = Object.assign(one(scope, "[role=alert]"), { textContent: why, hidden: !why });
  if (why) alert.scrollIntoView({ block: "center" });
}
