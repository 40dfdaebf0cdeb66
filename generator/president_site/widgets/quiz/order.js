import { all, announce, one, shuffled } from "../../web/common/dom.js";
import { say, series } from "../../web/common/words.js";

/** @type {(question: HTMLElement, check: HTMLButtonElement) => import("./question.js").Kind} */
export default function order(question, check) {
  const [line, pool, tiles] = [
    one(question, "[data-line]"),
    one(question, "[data-pool]"),
    all(question, ".pr-tile"),
  ];
  /** @param {HTMLElement} tile */
  const rankOf = (tile) => tile.ariaLabel ?? "";

  const sorted = tiles.toSorted((a, b) => Number(a.dataset.place) - Number(b.dataset.place));
  for (const tile of tiles) {
    tile.onclick = () => {
      if (question.dataset.answered) return;
      (tile.parentNode === pool ? line : pool).append(tile);
      announce(say("script-order-so-far", { ranks: series(all(line, ".pr-tile").map(rankOf)) }));
      check.disabled = pool.childElementCount > 0;
      (one(pool, ".pr-tile") ?? check).focus();
    };
  }
  return {
    reset() {
      do pool.append(...shuffled(tiles));
      while (sorted.every((tile, place) => tile === pool.children[place]));
    },
    judge() {
      const placed = all(line, ".pr-tile");
      const slip = placed.findIndex((tile, place) => tile !== sorted[place]);
      if (slip < 0) return { right: true };
      const rule = question.querySelector(".pr-hint .pr-rule")?.cloneNode(true) ?? "";
      const [stronger, weaker] = [placed[slip], sorted[slip]].map(rankOf);
      return {
        right: false,
        slips: [placed[slip].dataset.place ?? ""],
        said: [say("script-order-slip", { weaker, stronger }), " ", rule],
      };
    },
  };
}
