// Steps through a finished round, in the table's review dialog.

import { announce, inputs, onActions, one, part } from "../../../web/common/dom.js";
import { animateTopPlay } from "../../../web/common/motion.js";
import { place } from "../../../web/common/place.js";
import { dialog } from "../dialogs.js";
import { ask } from "../games/answers.js";
import { enable } from "../stage/stage.js";

/**
 * @param {HTMLElement} table
 * @returns {(resumed?: boolean) => Promise<void>} Opens it, at the last round or where it was left.
 */
export function setUpReview(table) {
  const [box, body] = [dialog(table, "review"), part(table, "review")];
  const first = { round: 0, step: -1, hands: false };
  let now = { ...first };
  let latestRequest = 0;
  let reviewed = { steps: 0, own: /** @type {number[]} */ ([]) };

  const targets = () => ({
    "step-own-back": reviewed.own.findLast((step) => step < now.step),
    "step-back": now.step > 0 ? now.step - 1 : undefined,
    "step-on": now.step < reviewed.steps ? now.step + 1 : undefined,
    "step-own-on": reviewed.own.find((step) => step > now.step),
  });

  async function load() {
    const reply = await ask("table.review", now.round);
    [reviewed, body.innerHTML] = [reply, reply.html];
    inputs(body, "[name=hands]")[0].checked = now.hands;
    await go(now.step < 0 ? reply.opening : Math.min(now.step, reply.steps));
  }

  /** @param {number | undefined} step */
  async function go(step) {
    if (step === undefined) return;
    const forward = step === now.step + 1;
    now.step = step;
    place("review").keep(now);
    for (const [name, target] of Object.entries(targets()))
      enable(body, name, target !== undefined);
    one(body, ".pr-chart")?.style.setProperty("--pr-along", String(step / (reviewed.steps || 1)));
    const shown = part(body, "step");
    const request = ++latestRequest;
    shown.ariaBusy = "true";
    shown.innerHTML = await ask("table.review_step", step, now.hands);
    if (request === latestRequest) shown.ariaBusy = null;
    if (forward) animateTopPlay(shown);
    announce(part(shown, "told").textContent);
  }

  /** @param {string} name A button's action, as in `targets`. */
  const press = (name) => go(Reflect.get(targets(), name));
  onActions(body, {
    ...Object.fromEntries(Object.keys(targets()).map((name) => [name, () => press(name)])),
    async step({ dataset }) {
      await go(Number(dataset.step));
      one(body, ".pr-stepper").scrollIntoView({ block: "start" });
      one(body, "[data-do=step-on]").focus({ preventScroll: true });
    },
  });
  body.addEventListener("click", ({ target, clientX }) => {
    const chart = /** @type {Element} */ (target).closest("svg");
    if (!chart) return;
    const [{ x, width }, { from, to }] = [chart.getBoundingClientRect(), chart.dataset];
    const along = ((clientX - x) / width - Number(from)) / (Number(to) - Number(from));
    /** @param {number} step */
    const distance = (step) => Math.abs(step - along * reviewed.steps);
    go(reviewed.own.toSorted((a, b) => distance(a) - distance(b))[0]);
  });
  body.addEventListener("change", async ({ target }) => {
    const { name, checked, value } = /** @type {HTMLInputElement} */ (target);
    if (name === "hands") return go(Object.assign(now, { hands: checked }).step);
    Object.assign(now, { round: Number(value), step: -1 });
    await load();
    one(body, "select").focus();
  });
  // Empty the closed dialog, or selectors would mistake its seats and pile for the table's own.
  box.addEventListener("close", () => box.open || body.replaceChildren());
  box.addEventListener("keydown", ({ key, target }) => {
    if (target instanceof HTMLSelectElement) return;
    if (key === "ArrowLeft") press("step-back");
    if (key === "ArrowRight") press("step-on");
  });

  return async (resumed = false) => {
    now = { ...first, ...(resumed && place("review").earlier) };
    await load();
    if (!box.open) box.showModal();
  };
}
