// Updates the practice table's buttons, title and sidebar for each state, and shows hints.

import { action, announce, button, make, one, part } from "../../web/common/dom.js";
import { say } from "../../web/common/words.js";
import { titleOfRules } from "../../web/rules/rules.js";
import { ask } from "./games/answers.js";
import { pick } from "./stage/picking.js";
import { cancelReading } from "./stage/readings.js";
import { drawCards, enable } from "./stage/stage.js";

/** @import {HintReply, TableState as State} from "../../web/types/calls.js" */

/** @typedef {{side?: string, main: string, needsCards?: boolean, passes?: boolean}} Buttons */

/** @type {Buttons} */
const PICKING = { main: say("label-pick"), needsCards: true };
/** @type {Record<State["phase"] | "watching", Buttons>} */
const BUTTONS = {
  bot: { passes: true, ...PICKING },
  watching: { main: say("script-table-hurry") },
  turn: { passes: true, ...PICKING },
  jump: { passes: true, ...PICKING },
  ask: { ...PICKING, main: say("label-pick-rank") },
  give: PICKING,
  swap: { main: say("script-table-start") },
  over: { side: say("script-table-review"), main: say("script-table-next-round") },
  ended: { side: say("script-table-review"), main: say("practice-new") },
};

/** Whether the table is waiting for you to pick something. @param {State} state */
export const isYours = ({ phase }) => ["turn", "jump", "ask", "give"].includes(phase);

/** @type {(table: HTMLElement, state: State) => void} */
export function draw(table, state) {
  for (const name of /** @type {const} */ (["title", "moves", "unseen"]))
    part(table, name).innerHTML = state[name];
  part(table, "coach").replaceChildren();
  part(table, "coach").hidden = true;
  nameRules(table, state);

  const watching = state.phase === "bot" && state.out;
  const buttons = BUTTONS[watching ? "watching" : state.phase];
  const { side = buttons.passes ? state.passing : "", main, needsCards } = buttons;
  action(table, "side").hidden = !side;
  action(table, "side").textContent = side;
  action(table, "side").toggleAttribute("data-due", state.mustPass && isYours(state));
  action(table, "side").ariaKeyShortcuts = buttons.passes && isYours(state) ? "P" : null;
  action(table, "main").ariaKeyShortcuts = state.phase === "jump" ? "J" : null;
  action(table, "main").textContent = main;
  enable(table, "side", state.phase !== "bot");
  enable(table, "main", !needsCards);
  enable(table, "hint", isYours(state));
  action(table, "hint").hidden = buttons.side !== undefined;
  enable(table, "undo", state.canUndo);
  for (const name of ["log", "scores", "share", "new"]) enable(table, name, true);
  drawCards(table, state);
}

// Puts the rules' name in the title. The engine doesn't know what the visitor calls them.
/** @type {(table: HTMLElement, state: State) => void} */
export function nameRules(table, { save: { start } }) {
  one(part(table, "title"), "small").textContent = titleOfRules(start);
}

/**
 * Shows a hint in two steps: the idea, and then the move. A wide screen adds the coach's figures.
 * @param {HTMLElement} table
 * @param {HintReply} hint
 * @param {(() => Promise<unknown>) | null} more Shows the second step. Null if this is the second.
 */
export async function showHint(table, { idea, reason, cards }, more) {
  const panel = part(table, "coach");
  const words = make("span", make("b", say("script-table-hint"), " "), more ? `${idea} ` : reason);
  cancelReading(table);
  announce(words.textContent);
  if (more) {
    const next = () => more().then(() => action(table, cards.length ? "main" : "side").focus());
    words.append(button(say("script-table-show-me"), next, ".quiet"));
  } else pick(table, cards);
  if (!panel.parentElement?.offsetWidth) {
    delete part(table, "note").dataset.refused;
    return part(table, "note").replaceChildren(words);
  }
  panel.replaceChildren(make("b.label", say("script-side-coach")), words);
  panel.hidden = false;
  const figures = more ? "" : await ask("table.prospects");
  if (words.isConnected) words.insertAdjacentHTML("afterend", figures);
}
