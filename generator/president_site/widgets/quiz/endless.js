// The loop of drills, training and endless puzzles: one question after another, each made by the
// engine. A reload or Back shows the same question again.

import { button, make, one, part } from "../../web/common/dom.js";
import { ignoreDoubleTaps } from "../../web/common/input.js";
import { messageOf, notice } from "../../web/common/notice.js";
import { place } from "../../web/common/place.js";
import { say } from "../../web/common/words.js";
import { ready } from "../../web/engine/engine.js";
import { RulesMenu } from "../../web/rules/menu.js";
import { sameRules } from "../../web/rules/rules.js";
import { addOnward } from "./question.js";

const MOST_TRIES = 200;

/**
 * @typedef {object} Recipe The arguments from which the engine makes the same question again.
 * @property {number} seed
 * @property {string} [link] Training: a packed game that ends in one of the visitor's mistakes.
 * @property {boolean} [swap] Training: ask which cards to give in the swap.
 * @property {Record<string, number>} [slips] Drills: the count of recent mistakes by topic.
 * @typedef {{recipe: Recipe, html: string}} MadeQuestion
 * @typedef {{rules: Record<string, string>, choice: unknown}} Setting
 * @typedef {object} QuestionSource
 * @property {() => unknown} [choice] What the visitor has chosen besides the rules. A question that
 *   was made for other rules, or another choice, is dropped.
 * @property {(rules: Setting["rules"], recipe: Recipe) => Promise<string | null>} tryOnce Null if
 *   the recipe gives no question.
 * @property {(number: number, tries: number) => Partial<Recipe>} [vary] Returns the recipe's fields
 *   other than `seed`, given the question's number and how many tries have failed.
 * @property {() => Promise<MadeQuestion | undefined>} [urgent] A question to ask before new ones.
 * @property {(recipe: Recipe, right: boolean) => unknown} [answered] Called on a first answer only.
 * @property {boolean} [instant] Questions take no time to make, so each is made when it is needed,
 *   with no progress bar, and can depend on the last answer.
 */

export const randomSeed = () => Math.floor(Math.random() * 2 ** 31);

/** @type {(widget: HTMLElement, tool: string, source: QuestionSource) => {start: () => Promise<void>, another: () => Promise<void>}} */
export function endless(widget, tool, { choice, tryOnce, vary, urgent, answered, instant }) {
  const menu = new RulesMenu(widget).follow(another, tool);
  const [holder, { restored, keep }] = [part(widget, "drill"), place(widget.localName)];
  /** @type {{shown?: Recipe & {setting: Setting, answered?: boolean}, asked: number, right: number}} */
  const run = restored ?? { asked: 0, right: 0 };
  /** @type {{setting: Setting, found: Promise<MadeQuestion | undefined>} | undefined} */
  let upcoming;
  let lastRequest = 0;

  const setting = () => ({ rules: menu.picked.rules, choice: choice?.() });
  /** @param {Setting} it */
  const isCurrent = (it) => it.rules && sameRules(it, menu.picked) && it.choice === choice?.();

  /** Tries seeds until one gives a question, or the setting changes. @param {number} number */
  function search(number) {
    const wanted = setting();
    async function find() {
      for (let tries = 0; tries < MOST_TRIES && isCurrent(wanted); tries += 1) {
        const recipe = { seed: randomSeed(), ...vary?.(number, tries) };
        const html = widget.isConnected && (await tryOnce(wanted.rules, recipe));
        if (html) return { recipe, html };
      }
    }
    const found = find();
    found.catch(() => {}); // `another` reports a failure when it needs this question.
    return { setting: wanted, found };
  }

  function showScore() {
    one(widget, ".pr-count").textContent = run.asked
      ? say("script-score", { right: run.right, asked: run.asked })
      : "";
    keep(run);
  }

  /** @param {string} html */
  function show(html) {
    holder.innerHTML = html;
    addOnward(holder, say("script-drill-another"), () =>
      another().then(() => one(holder, "[data-prompt]")?.focus()),
    );
    showScore();
  }

  async function next() {
    const due = await urgent?.();
    if (due) return due;
    const { found } = upcoming && isCurrent(upcoming.setting) ? upcoming : search(run.asked);
    upcoming = undefined;
    return found;
  }

  async function another() {
    const request = ++lastRequest;
    notice(widget);
    await ready(widget);
    if (!instant)
      holder.replaceChildren(make("div.loading", say("script-endless-looking"), make("progress")));
    const found = await next().catch(messageOf);
    if (request !== lastRequest) return;
    if (typeof found !== "object") {
      holder.replaceChildren();
      const again = button(say("frame-retry"), another, ".quiet");
      return notice(widget, found ?? say("script-endless-none"), " ", again);
    }
    run.shown = { ...found.recipe, setting: setting() };
    show(found.html);
    // Search for the next question while the visitor thinks about this one.
    if (!instant) upcoming ??= search(run.asked + 1);
  }

  widget.addEventListener("pr-answered", (event) => {
    const { right } = /** @type {CustomEvent} */ (event).detail;
    if (!run.shown || run.shown.answered) return;
    run.shown.answered = true;
    run.asked += 1;
    run.right += right;
    showScore();
    answered?.(run.shown, right);
  });
  ignoreDoubleTaps(widget);

  async function start() {
    showScore();
    if (!run.shown || !isCurrent(run.shown.setting)) return another();
    await ready(widget);
    const html = await tryOnce(menu.picked.rules, run.shown).catch(() => null);
    if (!lastRequest) await (html ? show(html) : another());
  }
  return { start, another };
}
