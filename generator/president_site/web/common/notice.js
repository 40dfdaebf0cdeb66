// The notice: a line at the top of a widget that says what happened, or what went wrong.

import { announce, one } from "./dom.js";

/** @type {(widget: HTMLElement, ...content: (string | Node)[]) => void} With no content, hides it. */
export function notice(widget, ...content) {
  const box = one(widget, "[data-notice]");
  box.replaceChildren(...content);
  box.hidden = !content.length;
  announce(box.textContent);
}

/** Sets an element's text, and hides it if that is empty. @param {HTMLElement} element */
export const showText = (element, text = "") =>
  Object.assign(element, { textContent: text, hidden: !text });

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(widget: HTMLElement, error: unknown) => void} */
export const report = (widget, error) => notice(widget, messageOf(error));
