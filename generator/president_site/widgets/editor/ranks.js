// Ranks and suits in the editor, set by taps: which are in a list, and in what order.
// A field's hidden input holds the list, as a quiz file spells it.

import { announce, inputs, one, part } from "../../web/common/dom.js";
import { say, series } from "../../web/common/words.js";

/** @param {HTMLElement} field */
function listIn(field) {
  const [[text], line] = [inputs(field, "[name]"), one(field, ".pr-order")];
  const cards = inputs(field, ".pr-order button");
  const listed = () => text.value.split(" ").filter((each) => each !== "none");
  const inOrder = () => listed().flatMap((each) => cards.filter(({ value }) => value === each));
  /** The card that was tapped first. The next tap says where it goes. */
  let lifted = "";

  function draw(raised = "") {
    lifted = raised;
    for (const card of cards) card.ariaPressed = String(card.value === lifted);
    line?.replaceChildren(...inOrder());
  }

  /** @type {(item: string, index: number) => void} An index of -1 takes it out. */
  function put(item, index) {
    const others = listed().filter((each) => each !== item);
    text.value = (index < 0 ? others : others.toSpliced(index, 0, item)).join(" ") || "none";
    draw();
  }

  for (const card of cards)
    card.onclick = () => {
      const moved = lifted;
      if (moved) {
        put(moved, listed().indexOf(card.value));
        text.dispatchEvent(new Event("input", { bubbles: true }));
        const order = series(inOrder().map((each) => each.ariaLabel ?? each.textContent));
        announce(say("script-editor-order", { order }));
      } else draw(card.value);
      cards.find(({ value }) => value === (moved || card.value))?.focus();
    };
  return { text, listed, put, draw };
}

/** @param {HTMLElement} field */
export function rankList(field) {
  const { listed, put, draw } = listIn(field);
  const keys = inputs(field, "[type=checkbox]");
  const usual = keys.map((key) => key.value);

  /** @param {string} rank Returns where to insert it: by its nearest in the usual order. */
  function placeFor(rank) {
    /** @param {string} other The 0.25 breaks a tie in favour of the weaker neighbour. */
    const gap = (other) => usual.indexOf(other) - usual.indexOf(rank) + 0.25;
    const [nearest] = listed().sort((a, b) => Math.abs(gap(a)) - Math.abs(gap(b)));
    return nearest ? listed().indexOf(nearest) + Number(gap(nearest) < 0) : 0;
  }

  for (const key of keys)
    key.oninput = () => put(key.value, key.checked ? placeFor(key.value) : -1);
  return () => {
    for (const key of keys) key.checked = listed().includes(key.value);
    draw();
  };
}

/** @param {HTMLElement} field */
export function suitOrder(field) {
  const { text, listed, draw } = listIn(field);
  const [tick] = inputs(field, "[type=checkbox]");
  function show() {
    tick.checked = listed().length > 0;
    part(field, "order").hidden = !tick.checked;
    draw();
  }
  tick.oninput = () => {
    text.value = tick.checked ? tick.value : "none";
    show();
  };
  return show;
}
