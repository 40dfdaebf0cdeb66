// The dialog in which players join, leave, sit out and come back.

import { announce, byNames, make, onActions, one, part } from "../../web/common/dom.js";
import { tidyName } from "../../web/common/names.js";
import { say } from "../../web/common/words.js";
import { isOver, join, latest, presenceOf, present, setPresence } from "./evening.js";
import { indexOfDuplicate, limitsOf, playerCountError, showProblem } from "./limits.js";
import { currentEvening, editAndDropUndo } from "./store.js";
import { actionButton, fill, numberOn } from "./view.js";

/** @import {Evening, Presence} from "./evening.js" */

/** @type {Presence[]} */
const PRESENCES = ["playing", "resting", "left"];

/** @type {(evening: Evening, player: number) => HTMLElement} */
function row(evening, player) {
  const name = evening.names[player];
  const buttons = PRESENCES.map((presence) =>
    Object.assign(actionButton(presence, player, say("script-pad-presence", { presence })), {
      ariaPressed: String(presence === presenceOf(evening, player)),
    }),
  );
  return make("div", { role: "group", ariaLabel: name }, make("b", name), make("div", ...buttons));
}

/**
 * @param {HTMLElement} widget
 * @param {(player: number) => boolean} hasPlace Whether a player has a place in this round.
 * @param {() => unknown} changed Called after each change.
 */
export function playersDialog(widget, hasPlace, changed) {
  const dialog = /** @type {HTMLDialogElement} */ (one(widget, "[data-dialog=players]"));
  const [newcomer, neighbour] = byNames(dialog, "newcomer", "neighbour");

  function open() {
    showProblem(dialog);
    dialog.showModal();
  }

  /** @param {Evening | null | undefined} evening */
  function draw(evening) {
    if (!evening) return dialog.close();
    const { names, seats, left, rounds } = evening;
    const round = rounds.length + Number(isOver(latest(evening)));
    part(dialog, "from-round").textContent = say("script-pad-from-round", { round });
    const rows = seats.map((player) => row(evening, player));
    fill(one(dialog, ".pr-presences"), rows);
    const picked = neighbour.value;
    const seated = seats.filter((player) => !left.includes(player));
    const options = seated.map((player) => new Option(names[player], String(player)));
    fill(neighbour, options);
    neighbour.value = dialog.open ? picked : "";
    neighbour.value ||= String(seated.at(-1));
  }

  /** @type {(player: number, presence: Presence) => string} Returns why it failed, or "". */
  const set = (player, presence) =>
    tryChange((evening) => setPresence(evening, player, presence, hasPlace(player)));

  // Makes a change, or returns why it would leave too few or too many players.
  /** @type {(change: (evening: Evening) => void) => string} */
  function tryChange(change) {
    const trial = currentEvening();
    if (!trial) return "";
    change(trial);
    const [next, now] = [present(trial), latest(trial).players];
    const why = playerCountError(widget, next.length) || playerCountError(widget, now.length);
    if (!why) editAndDropUndo(change);
    return why;
  }

  /** Adds the typed name, if any. Returns false if there is a problem to show. */
  function addTyped() {
    const [name, names] = [tidyName(newcomer.value), currentEvening()?.names];
    const why = name && names ? seat(name, names) : "";
    showProblem(dialog, why);
    return !why;
  }

  /** @type {(name: string, names: string[]) => string} Seats a newcomer, and returns any problem. */
  function seat(name, names) {
    const { most, mostNames } = limitsOf(widget);
    if (indexOfDuplicate([...names, name]) >= 0) return say("script-pad-same-name", { name });
    if (names.length >= mostNames) return say("script-pad-too-many-names", { most: mostNames });
    const after = Number(neighbour.value);
    newcomer.value = neighbour.value = "";
    announce(name);
    if (!tryChange((evening) => join(evening, name, after, "playing"))) return "";
    editAndDropUndo((evening) => join(evening, name, after, "resting"));
    return say("script-pad-table-full", { name, most });
  }

  /** @param {HTMLElement} button Its action is the presence to set. */
  function press(button) {
    showProblem(dialog, set(numberOn(button), /** @type {Presence} */ (button.dataset.do)));
    changed();
  }
  onActions(dialog, {
    ...Object.fromEntries(PRESENCES.map((presence) => [presence, press])),
    // Add a name that was typed, even if Join was not pressed.
    close() {
      if (addTyped()) dialog.close();
      changed();
    },
  });
  one(dialog, "form").onsubmit = (event) => {
    event.preventDefault();
    addTyped();
    changed();
  };
  return { open, draw, set };
}
