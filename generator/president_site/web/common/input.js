// Keyboard, tap, focus and scroll handling that widgets share.

import { all } from "./dom.js";

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;

/**
 * Lets the arrow keys move along a hand of cards, and Enter press the `main` button.
 * @type {(holder: HTMLElement, main: HTMLElement) => void}
 */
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
 * Binds P to `pass`, along with any other `keys`, and blocks the theme's keys for turning pages.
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

/** Drops a quick second tap, as it could hit a new button. @param {HTMLElement} widget */
export function ignoreDoubleTaps(widget, buttons = ".pr-button") {
  /** @type {MouseEvent | undefined} */
  let last;
  /** @param {MouseEvent} tap */
  function guard(tap) {
    if (!tap.detail) return; // From the keyboard.
    // Not every touch screen counts taps in `detail`, so compare time and place too.
    const isDouble =
      last &&
      tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.x - last.x, tap.y - last.y) < FINGER_PX &&
      (tap.target === last.target || matchMedia("(pointer: coarse)").matches);
    if (last && (isDouble || tap.detail > 1)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else last = /** @type {Element} */ (tap.target).closest(buttons) ? tap : undefined;
  }
  widget.addEventListener("click", guard, true);
}

/** Unfolds, focuses and scrolls to an element. @param {HTMLElement} element */
export function goTo(element) {
  element.closest("details")?.setAttribute("open", "");
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: "center" });
}

/**
 * Keeps what the visitor is using at the same place on the screen while the page changes round it.
 * @param {HTMLElement} area
 * @param {HTMLElement} [redrawn] A box whose content gets replaced. The box itself is tracked.
 * @returns {(change: () => unknown) => void} Runs `change`, then scrolls so that the element in
 *   `area` that was last pointed at or focused has not moved.
 */
export function scrollKeeper(area, redrawn) {
  /** @type {Element | undefined} */
  let touched;
  for (const type of ["pointerdown", "pointermove", "focusin"])
    area.addEventListener(type, ({ target }) => {
      touched = /** @type {Element} */ (target);
      if (redrawn?.contains(touched)) touched = redrawn;
    });
  const top = () => touched?.getClientRects()[0]?.top ?? Number.NaN;
  return (change) => {
    const before = top();
    change();
    const moved = top() - before;
    if (moved && before >= 0 && before < innerHeight) scrollBy({ top: moved, behavior: "instant" });
  };
}
