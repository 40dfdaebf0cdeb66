// The dialog in which players join, leave, sit out and come back.

import { announce, inputs, make, onActions, one, part } from "../../web/common/dom.js";
import { tidyName } from "../../web/common/names.js";
import { say } from "../../web/common/words.js";
import { isOver, join, latest, presenceOf, present, setPresence } from "./evening.js";
import { limitsOf, refuse, twinIn, wrongCount } from "./limits.js";
import { openEvening, play } from "./store.js";
import { actionButton, fill } from "./view.js";

/**
 * @typedef {import("../../web/types/calls.js").Evening} Evening
 * @typedef {import("./evening.js").Presence} Presence
 */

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
   * @param {(player: number) => boolean} hasPlace In the round under way.
   * @param {() => unknown} changed
   */
  constructor(widget, hasPlace, changed) {
    this.widget = widget;
    this.hasPlace = hasPlace;
    this.dialog = /** @type {HTMLDialogElement} */ (one(widget, "[data-dialog=players]"));
    this.newcomer = inputs(this.dialog, "[name=newcomer]")[0];
    this.neighbour = inputs(this.dialog, "[name=neighbour]")[0];
    /** @type {(presence: Presence) => (button: HTMLElement) => void} */
    const setTo = (presence) => (button) => {
      refuse(this.dialog, this.set(Number(button.getAttribute("value")), presence));
      changed();
    };
    onActions(this.dialog, {
      ...Object.fromEntries(PRESENCES.map((presence) => [presence, setTo(presence)])),
      // A name that was typed is meant, even if its button was missed.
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

  /** @type {(player: number, presence: Presence) => string} Why not, if it can't be done. */
  set(player, presence) {
    return this.#change((evening) => setPresence(evening, player, presence, this.hasPlace(player)));
  }

  /** @type {(change: (evening: Evening) => void) => string} Why not, if no round could be played. */
  #change(change) {
    const trial = openEvening();
    if (!trial) return "";
    change(trial);
    const [next, now] = [present(trial), latest(trial).players];
    const why = wrongCount(this.widget, next.length) || wrongCount(this.widget, now.length);
    if (!why) play(change);
    return why;
  }

  /** @returns {boolean} Whether there is nothing to tell. */
  #join() {
    const [name, names] = [tidyName(this.newcomer.value), openEvening()?.names];
    const why = name && names ? this.#seat(name, names) : "";
    refuse(this.dialog, why);
    return !why;
  }

  /** @type {(name: string, names: string[]) => string} What went otherwise than asked. */
  #seat(name, names) {
    const { most, mostNames } = limitsOf(this.widget);
    if (twinIn([...names, name]) >= 0) return say("script-pad-same-name", { name });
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
