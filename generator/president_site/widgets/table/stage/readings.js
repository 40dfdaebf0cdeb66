// The question of what a joker stands for, which the table and puzzles share.
import { all, drawn, one } from "../../../web/common/dom.js";

/**
 * Stands in for the widget's buttons until it is answered or called off.
 * @param {HTMLElement} widget It calls the question off with an `input` event, as a new pick does.
 * @param {HTMLElement} main The button that led here.
 * @param {string} question As the engine drew it.
 * @returns {Promise<string>} The move chosen, or nothing.
 */
export function askReading(widget, main, question) {
  dropReading(widget);
  const [row, from] = [/** @type {HTMLElement} */ (main.parentElement), document.activeElement];
  const box = drawn("div", question);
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
    // The second click of a double was meant for the main button.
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
export const dropReading = (widget) => widget.dispatchEvent(new Event("input"));
