// Training: endless "What would you play?" questions, starting with any of the visitor's own
// mistakes that are due.

import { announce, make, one } from "../../web/common/dom.js";
import { say } from "../../web/common/words.js";
import { call } from "../../web/engine/engine.js";
import { endless, randomSeed } from "../quiz/endless.js";
import { dueMistakes, reschedule } from "../record/mistakes.js";
import { settings } from "../table/games/saves.js";

const SWAP_EVERY = 5;
/** Some rules have no clearly best gift, so give up on a swap question after this many tries. */
const SWAP_TRIES = 12;

/** @param {HTMLElement} widget */
export default function mount(widget) {
  return endless(widget, "training", {
    choice: () => settings.read().players,
    tryOnce: (rules, { seed, link, swap = false }) =>
      link
        ? call("training.again", link, seed)
        : call("training.fresh", rules, settings.read().players, seed, swap),
    vary: (number, tries) => ({
      swap: number % SWAP_EVERY === SWAP_EVERY - 1 && tries < SWAP_TRIES,
    }),
    async urgent() {
      for (const { link } of dueMistakes()) {
        const seed = randomSeed();
        const html = await call("training.again", link, seed).catch(() => undefined);
        if (html) return { recipe: { seed, link }, html };
        // Null means it is no longer a mistake. Keep unreadable ones, for a newer site to read.
        if (html === null) reschedule(link, "dropped");
      }
    },
    answered({ link }, right) {
      if (!link) return;
      const days = reschedule(link, right ? "right" : "wrong");
      const note =
        days === undefined
          ? say("script-training-learned")
          : say("script-training-comes-back", { days });
      one(widget, ".pr-result").append(make("span", note));
      announce(note);
    },
  }).start();
}
