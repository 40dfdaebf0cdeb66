// Shows a hint in two steps: the idea, and then the move. A wide table adds figures at its side.

import { action, announce, button, make, part } from "../../web/common/dom.js";
import { say } from "../../web/common/words.js";
import { ask } from "./games/answers.js";
import { pick } from "./stage/picking.js";
import { cancelReading } from "./stage/readings.js";

/**
 * @param {HTMLElement} table
 * @param {import("../../web/types/calls.js").HintReply} hint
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
