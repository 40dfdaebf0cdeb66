// The table's animations. With reduced motion, the banner still shows and a trick only fades out.

import { all, make, one } from "../../../web/common/dom.js";
import { reducedMotion, seatBox, shiftTo } from "../../../web/common/motion.js";

const CONFETTI = ["#f0c05a", "#fff", "#e2574c", "#7fd6ae"];

/** @type {(table: HTMLElement, text: string) => void} */
export function showBanner(table, text) {
  const banner = make("span.banner", text);
  table.querySelector(".pr-middle")?.append(banner);
  if (!reducedMotion.matches) banner.animate([{ scale: 0.5, offset: 0 }], 200);
}

// Sweeps the trick's cards towards `seat`.
/** @type {(table: HTMLElement, seat: number, duration: number) => void} */
export function sweep(table, seat, duration) {
  const heap = one(table, ".pr-heap");
  const away = reducedMotion.matches
    ? {}
    : { translate: shiftTo(heap, seatBox(table, seat)), scale: 0.3 };
  heap.animate({ ...away, opacity: 0 }, { duration, easing: "ease-in", fill: "forwards" });
}

// Spins the pile, and slides each rank of the ladder to its new place.
/** @param {HTMLElement} table */
export function showReversal(table) {
  if (reducedMotion.matches) return;
  const timing = { duration: 800, easing: "ease-in-out" };
  one(table, ".pr-heap")?.animate({ rotate: ["0turn", "1turn"] }, timing);
  const rungs = all(table, "[data-part=felt] .pr-ladder > *");
  const shifts = rungs.map((rung, n) =>
    shiftTo(rung, rungs[rungs.length - 1 - n].getBoundingClientRect()),
  );
  for (const [n, rung] of rungs.entries())
    rung.animate([{ translate: shifts[n], offset: 0 }], timing);
}

/** @type {(table: HTMLElement, handovers: import("../../../web/types/calls.js").Handover[]) => void} */
export function passCards(table, handovers) {
  const returnDelay = handovers.some(({ back }) => !back) ? 800 : 0;
  for (const { giver, taker, count, back } of handovers)
    for (let n = 0; n < count; n += 1)
      animateBriefly(
        table,
        make("i.back"),
        (card) => ({
          translate: [giver, taker].map((seat) => shiftTo(card, seatBox(table, seat))),
          opacity: [0, 1, 1, 1, 0],
        }),
        { duration: 800, delay: n * 130 + (back ? returnDelay : 0) },
      );
}

/** @param {HTMLElement} table */
export function celebrate(table) {
  const { width, height } = one(table, "[data-part=felt]").getBoundingClientRect();
  for (let n = 0; n < 40; n += 1) {
    const [piece, x] = [make("i.confetti"), width * Math.random()];
    piece.style.background = CONFETTI[n % CONFETTI.length];
    const fall = {
      translate: [`${x}px 0`, `${x + 80 * (Math.random() - 0.5)}px ${height}px`],
      rotate: ["0turn", `${1 + 2 * Math.random()}turn`],
      opacity: [0, 1, 1, 1, 0],
    };
    animateBriefly(table, piece, () => fall, { duration: 1500, delay: n * 20 });
  }
}

/**
 * Adds `element` to the table, animates it along `path`, and then removes it.
 * @param {HTMLElement} table
 * @param {HTMLElement} element
 * @param {(placed: HTMLElement) => PropertyIndexedKeyframes} path
 * @param {KeyframeAnimationOptions} timing
 */
function animateBriefly(table, element, path, timing) {
  if (reducedMotion.matches) return;
  one(table, ".pr-room").append(element);
  const flight = element.animate(path(element), { ...timing, easing: "ease-in-out", fill: "both" });
  flight.onfinish = () => element.remove();
}
