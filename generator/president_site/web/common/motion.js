// Animates cards that move across the felt.

import { all } from "./dom.js";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} ms */
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Where a seat is on the screen. A seat that isn't drawn is taken to be the visitor's hand.
 * @type {(holder: Element, seat: number | string) => DOMRect}
 */
export function seatBox(holder, seat) {
  const own = () => holder.querySelector(".pr-hand, .pr-held:last-child") ?? holder;
  return (holder.querySelector(`[data-seat="${seat}"]`) ?? own()).getBoundingClientRect();
}

/** @type {(element: Element, box: DOMRect) => string} The `translate` that centres it on `box`. */
export function shiftTo(element, box) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `${box.x - x + (box.width - width) / 2}px ${box.y - y + (box.height - height) / 2}px`;
}

/**
 * Flies the cards of the top play in from the seat that played them.
 * @param {Element} holder
 * @param {number} duration
 * @param {DOMRect[]} held Where each card was, if it came from the visitor's hand.
 */
export function animateTopPlay(holder, duration = 380, held = []) {
  const pile = holder.querySelector(".pr-pile[data-from]");
  if (!pile || reducedMotion.matches || !duration) return;
  const seat = seatBox(holder, pile.getAttribute("data-from") ?? "");
  for (const [index, card] of all(pile, ".pr-card").entries()) {
    const from = { translate: shiftTo(card, held[index] ?? seat), offset: 0 };
    card.animate([held[index] ? from : { ...from, scale: 0.4, rotate: "-25deg" }], {
      duration,
      delay: (index * duration) / 9,
      easing: "ease-out",
      fill: "backwards",
    });
  }
}
