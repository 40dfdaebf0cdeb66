// The home page's first trick. It needs no engine, as the build has worked out every answer.

import { data } from "../../web/common/data.js";
import { action, announce, inputs, make, onActions, one, part } from "../../web/common/dom.js";
import { handKeys, ignoreDoubleTaps, passKey } from "../../web/common/input.js";
import { wait } from "../../web/common/motion.js";
import { say } from "../../web/common/words.js";
import { lookUp } from "../table/games/prepared.js";
import { celebrate } from "../table/stage/animations.js";
import { pick, picked, pickSetsByTap } from "../table/stage/picking.js";
import { animateState, beatMs, drawCards, enable, showRefusal } from "../table/stage/stage.js";

/** @import {TableState as State} from "../../web/types/calls.js" */

/** @param {HTMLElement} table */
export default async function mount(table) {
  /** @type {(import("../table/games/prepared.js").Prepared & {links: Record<string, string>})[]} */
  const [{ state: opening, answers, links }] = await data(table, "first-trick");
  const onward = /** @type {HTMLAnchorElement | undefined} */ (one(table, "[data-onward]"));
  const [main, side] = [action(table, "main"), action(table, "side")];
  let [state, yours, ended] = [opening, true, false];

  /** @type {(name: string, cards?: string[]) => any} */
  const answer = (name, cards) => lookUp(answers, state.save, `table.${name}`, cards);
  const beat = () => beatMs() * 0.8;

  // Updates the buttons. If the picked cards have no prepared answer, only `latest` stays picked.
  /** @param {string} [latest] */
  function updateButtons(latest) {
    if (yours && !answer("label", picked(table))) pick(table, latest ? [latest] : []);
    main.textContent = yours ? answer("label", picked(table)) : say("label-pick");
    enable(table, "main", yours && picked(table).length > 0);
    enable(table, "side", yours);
  }

  /** @param {State} next */
  async function show(next, fresh = true) {
    [state, yours, ended, side.hidden] = [next, false, false, false];
    updateButtons();
    const draw = (/** @type {State} */ shown) => drawCards(table, shown);
    // Play stops after this trick, so leave out the tip for the next lead.
    const note = next.move?.laid ? "" : next.note;
    await animateState(table, { ...next, note }, { draw, fresh, beat, current: () => true });
    if (next.move?.laid) return end(links[next.save.moves.join(" ")]);
    yours = next.phase === "turn";
    updateButtons();
    if (!yours) await wait(beat()).then(() => show(answer("advance"), false));
  }

  // Shows the result. `link` continues the round, and is given only if the trick was won.
  /** @param {string | undefined} link */
  function end(link) {
    const [title, words] = link
      ? [say("script-guide-won"), say("script-guide-won-words")]
      : [say("script-guide-lost"), say("script-guide-lost-words")];
    const focused = table.contains(document.activeElement);
    part(table, "note").replaceChildren(make("span", make("b", title), " ", words));
    one(table, ".pr-task").style.visibility = "hidden";
    for (const card of inputs(table)) card.disabled = true;
    announce(`${title} ${words}`);
    if (link) celebrate(table);
    [ended, side.hidden, main.textContent] = [true, true, say("script-guide-again")];
    enable(table, "main", true);
    if (link && onward) [onward.hash, onward.hidden, main.hidden] = [`game=${link}`, false, true];
    if (focused) (main.hidden ? onward : main)?.focus({ preventScroll: true });
  }

  /** @param {string[]} cards */
  function play(cards) {
    const reply = yours && answer("play", cards);
    if (reply) return reply.refused ? showRefusal(table, reply.refused) : show(reply);
  }

  pickSetsByTap(table, () => (yours ? state.sets : {}));
  table.addEventListener("change", ({ target }) => {
    updateButtons(/** @type {HTMLInputElement} */ (target).value);
    const note = part(table, "note");
    if (!note.hasAttribute("data-refused")) return;
    note.removeAttribute("data-refused");
    note.innerHTML = state.note;
  });
  ignoreDoubleTaps(table);
  handKeys(table, main);
  passKey(table, () => play([]));
  onActions(table, {
    async main() {
      if (!ended) return picked(table).length && play(picked(table));
      await show(opening);
      inputs(table)[0].focus({ preventScroll: true });
    },
    side: () => play([]),
  });
  // A card may have been tapped while this script was loading.
  const [early, ...more] = picked(table);
  if (early && !more.length) pick(table, state.sets[early] ?? [early]);
  updateButtons();
}
