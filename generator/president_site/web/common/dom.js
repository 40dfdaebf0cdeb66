// Helpers that find and make elements, and that give messages to the visitor.

import { explain } from "./faults.js";
import { site } from "./site.js";
import { say } from "./words.js";

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 */
export const all = (parent, selector) =>
  /** @type {T[]} */ ([...parent.querySelectorAll(selector)]);

/** @type {(parent: ParentNode, selector: string) => HTMLElement} */
export const one = (parent, selector) => all(parent, selector)[0];

/** @type {(parent: ParentNode, selector?: string) => HTMLInputElement[]} */
export const inputs = (parent, selector = "input") => all(parent, selector);

/** @type {(parent: ParentNode, ...names: string[]) => HTMLInputElement[]} One for each name. */
export const byNames = (parent, ...names) =>
  names.map((name) => inputs(parent, `[name=${name}]`)[0]);

/** @type {(parent: ParentNode, name: string) => HTMLButtonElement} */
export const action = (parent, name) => /** @type {any} */ (one(parent, `[data-do=${name}]`));

/** @type {(parent: ParentNode, name: string) => HTMLElement} */
export const part = (parent, name) => one(parent, `[data-part=${name}]`);

/**
 * Makes an element. Strings among the children become text, never markup.
 * @param {string} selector A tag and classes. "div.say" gives `<div class="pr-say">`.
 * @param {...(string | Node | Record<string, unknown>)} content Children, or a plain object of
 *   properties to set.
 */
export function make(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.map((name) => `pr-${name}`));
  for (const each of content)
    if (each?.constructor === Object) Object.assign(element, each);
    else element.append(/** @type {string | Node} */ (each));
  return element;
}

/** @type {(selector: string, html?: string) => HTMLElement} `html` must be trusted markup. */
export const fromHtml = (selector, html = "") => make(selector, { innerHTML: html });

/** @type {(label: string, run: () => unknown, style?: string) => HTMLElement} */
export const button = (label, run, style = "") =>
  make(`button.button${style}`, { type: "button", onclick: run }, label);

/** @type {(label: string, href: string | URL, style?: string) => HTMLElement} */
export const link = (label, href, style = "") => make(`a${style}`, { href }, label);

/** @type {(summary: string, content: Node) => HTMLElement} */
export const fold = (summary, content) => make("details", make("summary", summary), content);

/**
 * @param {HTMLElement} parent
 * @param {Record<string, (button: HTMLElement, event: Event) => unknown>} handlers By `data-do`.
 */
export function onActions(parent, handlers) {
  parent.addEventListener("click", (event) => {
    const pressed = /** @type {HTMLElement} */ (event.target).closest("[data-do]");
    if (pressed instanceof HTMLElement) handlers[pressed.dataset.do ?? ""]?.(pressed, event);
  });
}

/** @type {<T>(items: T[]) => T[]} */
export const shuffled = (items) =>
  items
    .map((item) => ({ item, key: Math.random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

const liveRegion = make("div.speaker", site.words, { role: "status" });
document.body.append(liveRegion);

/** Has screen readers say the text. @param {string | null} text */
export function announce(text) {
  liveRegion.append(make("p", text ?? ""));
  if (liveRegion.childElementCount > 4) liveRegion.firstChild?.remove();
}

/** Shows a note at the foot of the window. @param {...(string | Node)} content */
export function toast(...content) {
  const note = make("div.ui.toast", site.words, ...content);
  announce(note.textContent);
  note.append(button(say("frame-close"), () => note.remove(), ".quiet"));
  document.querySelector(".pr-toast")?.remove();
  document.body.append(note);
}

/**
 * Reports a failed `import()`. It offers a reload, as browsers remember the failure until then.
 * @param {unknown} error
 */
export async function offerReload(error) {
  console.warn(error);
  toast(
    say("script-part-missing", { cause: await explain(error) }),
    button(say("script-reload"), () => location.reload()),
  );
}
