// A list of ranks in the editor, set by taps: which are in it and, for the deck, in what order.

import { all, announce, inputs, make, one } from "../common/dom.js";
import { say } from "../common/words.js";

/**
 * @param {HTMLElement} field Its hidden input holds the list, as a quiz file spells it.
 * @returns {() => void} Draws what that input now holds.
 */
export function rankList(field) {
  const [[text], keys] = [inputs(field, "[name]"), inputs(field, "[type=checkbox]")];
  const [usual, line] = [keys.map((key) => key.value), one(field, ".pr-order")];
  const listed = () => text.value.split(" ").filter((rank) => usual.includes(rank));
  /** The rank that has been picked up to be moved. */
  let lifted = "";

  function draw() {
    for (const key of keys) key.checked = listed().includes(key.value);
    line?.replaceChildren(
      ...listed().map((rank) =>
        Object.assign(make("button", rank), {
          type: "button",
          ariaPressed: String(rank === lifted),
          onclick: () => tap(rank),
        }),
      ),
    );
  }

  /** @type {(rank: string, index: number) => void} An index of -1 takes it out. */
  function put(rank, index) {
    const others = listed().filter((each) => each !== rank);
    text.value = (index < 0 ? others : others.toSpliced(index, 0, rank)).join(" ") || "none";
    lifted = "";
    draw();
  }

  /** @param {string} rank */
  function tap(rank) {
    const moved = lifted;
    if (moved) {
      put(moved, listed().indexOf(rank));
      text.dispatchEvent(new Event("change", { bubbles: true }));
      announce(say("script-editor-rank-order", { ranks: text.value }));
    } else {
      lifted = rank;
      draw();
    }
    all(line, "button")[listed().indexOf(moved || rank)].focus();
  }

  /** @param {string} rank It goes beside its nearest usual neighbour, wherever that now is. */
  function placeFor(rank) {
    /** @param {string} other The quarter gives a tie to the weaker neighbour. */
    const gap = (other) => usual.indexOf(other) - usual.indexOf(rank) + 0.25;
    const [nearest] = listed().sort((a, b) => Math.abs(gap(a)) - Math.abs(gap(b)));
    return nearest ? listed().indexOf(nearest) + Number(gap(nearest) < 0) : 0;
  }

  for (const key of keys)
    key.onchange = () => put(key.value, key.checked ? placeFor(key.value) : -1);
  return draw;
}
