// The editor's fields with a box for each item: titles, points and notes. A field's hidden input
// holds a line for each box. Each export sets a field up, and returns a function that redraws it.

import { inputs, one } from "../../web/common/dom.js";

/** @param {HTMLElement} field */
function boxesOf(field) {
  const [text] = inputs(field, "[name]");
  const boxes = inputs(field, ".pr-boxes :is(input, textarea)");
  for (const [index, box] of boxes.entries())
    box.onkeydown = (event) => {
      // Enter would save a list that is half typed, or break a note in two.
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      boxes[index + 1]?.focus();
    };
  return {
    text,
    boxes,
    typed: () => boxes.map(({ value }) => value.replaceAll("\n", " ")).join("\n"),
    /** @param {string[]} lines */
    write(lines) {
      for (const [index, box] of boxes.entries()) box.value = lines[index] ?? box.defaultValue;
    },
  };
}

/** @param {HTMLElement} field */
export function titles(field) {
  const { text, typed, write } = boxesOf(field);
  const [[menu], own] = [inputs(field, "select"), one(field, ".pr-boxes")];
  field.oninput = () => {
    text.value = menu.value || typed();
    own.hidden = Boolean(menu.value);
  };
  return () => {
    const builtIn = inputs(menu, "option").find(({ value }) => value === text.value);
    own.hidden = Boolean(builtIn);
    menu.value = builtIn?.value ?? "";
    write((builtIn ? builtIn.dataset.names : text.value)?.split("\n") ?? []);
  };
}

/** @param {HTMLElement} field */
export function points(field) {
  const { text, boxes, typed, write } = boxesOf(field);
  field.oninput = () => {
    text.value = typed().trimEnd();
  };
  return () => {
    write(text.value.split("\n"));
    // The final box is for last place at a full table, which scores nothing, so hide it if empty.
    const last = boxes[boxes.length - 1];
    last.closest(".pr-field")?.toggleAttribute("hidden", !last.value);
  };
}

/** @param {HTMLElement} field Shows the filled boxes, and one empty box for the next note. */
export function notes(field) {
  const { text, boxes, typed, write } = boxesOf(field);
  function offerNext() {
    const next = boxes.findLastIndex(({ value }) => value) + 1;
    const focused = boxes.findIndex((box) => box.matches(":focus"));
    for (const [index, box] of boxes.entries())
      box.closest(".pr-field")?.toggleAttribute("hidden", index > Math.max(next, focused));
  }
  field.oninput = () => {
    text.value = typed().trimEnd();
    offerNext();
  };
  return () => {
    write(text.value.split("\n"));
    offerNext();
  };
}
