// The dialog in which players join, leave, sit out and come back.

import { announce, inputs, make, onActions, one, part } from "../../web/common/dom.js";
import { tidyName } from "../../web/common/names.js";
import { say } from "../../web/common/words.js";
import { isOver, join, latest, presenceOf, present, setPresence } from "./evening.js";
import { indexOfDuplicate, limitsOf, playerCountError, refuse } from "./limits.js";
import { openEvening, play } from "./store.js";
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
  return Object.assign(make("div", make("b", name), make("div", ...buttons)), {
    role: "group",
    ariaLabel: name,
  });
}

export class PlayersDialog {
  /**
   * @param {HTMLElement} widget
   * @param {(player: number) => boolean} hasPlace Whether they are placed in the current round.
   * @param {() => unknown} changed Called after each change.
   */
  constructor(widget, hasPlace, changed) {
    this.widget = widget;
    this.hasPlace = hasPlace;
    this.dialog = /** @type {HTMLDialogElement} */ (one(widget, "[data-dialog=players]"));
    this.newcomer = inputs(this.dialog, "[name=newcomer]")[0];
    this.neighbour = inputs(this.dialog, "[name=neighbour]")[0];
    /** @type {(presence: Presence) => (button: HTMLElement) => void} */
    const setTo = (presence) => (button) => {
      refuse(this.dialog, this.set(numberOn(button), presence));
      changed();
    };
    onActions(this.dialog, {
      ...Object.fromEntries(PRESENCES.map((presence) => [presence, setTo(presence)])),
      // Add a name that was typed, even if Join was not pressed.
      close: () => {
        if (this.#join()) this.dialog.close();
        changed();
      },
    });
    one(this.dialog, "form").onsubmit = (event) => {
      event.preventDefault();
      this.#join();
      changed();
    };
  }

  open() {
    refuse(this.dialog);
    this.dialog.showModal();
  }

  /** @param {Evening | null | undefined} evening */
  draw(evening) {
    if (!evening) return this.dialog.close();
    const { names, seats, left, rounds } = evening;
    const round = rounds.length + Number(isOver(latest(evening)));
    part(this.dialog, "from-round").textContent = say("script-pad-from-round", { round });
    fill(
      one(this.dialog, ".pr-presences"),
      seats.map((player) => row(evening, player)),
    );
    const picked = this.neighbour.value;
    const seated = seats.filter((player) => !left.includes(player));
    fill(
      this.neighbour,
      seated.map((player) => new Option(names[player], String(player))),
    );
    this.neighbour.value = this.dialog.open ? picked : "";
    this.neighbour.value ||= String(seated.at(-1));
  }

  /** @type {(player: number, presence: Presence) => string} Returns why it failed, or "". */
  set(player, presence) {
    return this.#change((evening) => setPresence(evening, player, presence, this.hasPlace(player)));
  }

  // Makes a change, or returns why it would leave too few or too many players.
  /** @type {(change: (evening: Evening) => void) => string} */
  #change(change) {
    const trial = openEvening();
    if (!trial) return "";
    change(trial);
    const [next, now] = [present(trial), latest(trial).players];
    const why =
      playerCountError(this.widget, next.length) || playerCountError(this.widget, now.length);
    if (!why) play(change);
    return why;
  }

  /** @returns {boolean} Adds the typed name, if any. False if there is a problem to show. */
  #join() {
    const [name, names] = [tidyName(this.newcomer.value), openEvening()?.names];
    const why = name && names ? this.#seat(name, names) : "";
    refuse(this.dialog, why);
    return !why;
  }

  // Seats a newcomer. Returns a problem to show, or "".
  /** @type {(name: string, names: string[]) => string} */
  #seat(name, names) {
    const { most, mostNames } = limitsOf(this.widget);
    if (indexOfDuplicate([...names, name]) >= 0) return say("script-pad-same-name", { name });
    if (names.length >= mostNames) return say("script-pad-too-many-names", { most: mostNames });
    const neighbour = Number(this.neighbour.value);
    this.newcomer.value = "";
    this.neighbour.value = "";
    announce(name);
    if (!this.#change((evening) => join(evening, name, neighbour, "playing"))) return "";
    play((evening) => join(evening, name, neighbour, "resting"));
    return say("script-pad-table-full", { name, most });
  }
}
