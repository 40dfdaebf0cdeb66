import { announce, make, one } from "../common/dom.js";
import { call } from "../common/engine.js";
import { say } from "../common/words.js";
import { RulesMenu } from "../house/menu.js";
import { dueMistakes, reschedule } from "../record/mistakes.js";
import { settings } from "../table/saves.js";
import { endless, randomSeed } from "./endless.js";

const SWAP_EVERY = 5;
/** Rules under which no gift is clearly best must not hold up the other questions. */
const SWAP_TRIES = 12;

/** @param {HTMLElement} widget */
export default function mount(widget) {
  const menu = new RulesMenu(widget).follow(() => another(), "training");
  const { start, another } = endless(widget, {
    setting: () => JSON.stringify([menu.picked.rules, settings.read().players]),
    tryOnce: ({ seed, link, swap = false }) =>
      link
        ? call("training.again", link, seed)
        : call("training.fresh", menu.picked.rules, settings.read().players, seed, swap),
    vary: (number, tries) => ({
      swap: number % SWAP_EVERY === SWAP_EVERY - 1 && tries < SWAP_TRIES,
    }),
    async urgent() {
      for (const { link } of dueMistakes()) {
        const seed = randomSeed();
        const html = await call("training.again", link, seed).catch(() => undefined);
        if (html) return { recipe: { seed, link }, html };
        // One that can't be read is left for a later version, which may have written it.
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
  });
  return start();
}
