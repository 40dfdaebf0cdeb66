// Keys and taps that mean the same in every widget.
import { all } from "./dom.js";

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;

/** @type {(holder: HTMLElement, main: HTMLElement) => void} Arrows move along a hand, Enter plays. */
export function handKeys(holder, main) {
  holder.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const cards = all(holder, ".pr-pick :enabled");
    const at = cards.indexOf(/** @type {HTMLElement} */ (target));
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    // Radio buttons follow the arrows by themselves.
    if (step && cards[at]?.matches("[type=checkbox]"))
      cards.at((at + step) % cards.length)?.focus();
    if (at < 0 || key !== "Enter") return;
    event.preventDefault();
    main.click();
  });
}

/**
 * P passes, and no key turns the page.
 * @type {(holder: HTMLElement, pass: () => unknown, keys?: Record<string, () => unknown>) => void}
 */
export function passKey(holder, pass, keys = {}) {
  keys.p = pass;
  holder.addEventListener("keydown", (event) => {
    // Zensical's search box is in a shadow root, which hides the real target.
    const typing = /** @type {Element} */ (event.composedPath()[0]).matches(":read-write");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^[pn,.]$/.test(event.key)) event.stopPropagation();
    if (!event.repeat) keys[event.key.toLowerCase()]?.();
  });
}

/** @param {HTMLElement} widget After a button, a second tap would land on whatever replaced it. */
export function ignoreDoubleTaps(widget, buttons = ".pr-button") {
  /** @type {MouseEvent | undefined} */
  let last;
  /** @param {MouseEvent} tap */
  function guard(tap) {
    if (!tap.detail) return;
    // Not every touch screen counts its taps.
    const hasty =
      last &&
      tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.x - last.x, tap.y - last.y) < FINGER_PX &&
      (tap.target === last.target || matchMedia("(pointer: coarse)").matches);
    if (last && (hasty || tap.detail > 1)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else last = /** @type {Element} */ (tap.target).closest(buttons) ? tap : undefined;
  }
  widget.addEventListener("click", guard, true);
}
