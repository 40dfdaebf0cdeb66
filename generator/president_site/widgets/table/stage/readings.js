// Asks the player what a joker stands for (its "reading"), at the table and in puzzles.

import { all, fromHtml, one } from "../../../web/common/dom.js";

/**
 * Shows the question in place of the widget's buttons, until it is answered or cancelled.
 * @param {HTMLElement} widget An `input` event on it, such as a new pick, cancels the question.
 * @param {HTMLElement} main The button that was pressed to play the cards.
 * @param {string} question The question's HTML, from the engine.
 * @returns {Promise<string>} The move chosen, or "" if the question was cancelled.
 */
export function askReading(widget, main, question) {
  cancelReading(widget);
  const [row, from] = [/** @type {HTMLElement} */ (main.parentElement), document.activeElement];
  const box = fromHtml("div", question);
  const done = new AbortController();
  row.before(box);
  row.hidden = true;
  one(box, "[value]").focus({ preventScroll: true });
  box.scrollIntoView({ block: "nearest" });
  return new Promise((resolve) => {
    function close(move = "") {
      const focused = box.contains(document.activeElement);
      done.abort();
      box.remove();
      row.hidden = false;
      if (focused) /** @type {HTMLElement} */ (widget.contains(from) ? from : main).focus();
      resolve(move);
    }
    // The second click of a double-click was meant for the main button.
    for (const choice of all(box, "button"))
      choice.onclick = ({ detail }) => detail < 2 && close(choice.getAttribute("value") ?? "");
    box.onkeydown = (event) => {
      const { key, repeat } = event;
      if (repeat && key === "Enter") event.preventDefault();
      const [choices, step] = [all(box, "[value]"), { ArrowLeft: -1, ArrowRight: 1 }[key]];
      const at = choices.findIndex((each) => each.matches(":focus"));
      if (step) choices.at((at + step) % choices.length)?.focus();
    };
    widget.addEventListener("input", () => close(), done);
    widget.addEventListener("keydown", ({ key }) => key === "Escape" && close(), done);
  });
}

/** @param {HTMLElement} widget */
export const cancelReading = (widget) => widget.dispatchEvent(new Event("input"));
