// The practice table's dialogs: settings, a new match, and the moves, scores and sharing.

import { byNames, inputs, one, part } from "../../web/common/dom.js";
import { messageOf, showText } from "../../web/common/notice.js";
import { say } from "../../web/common/words.js";
import { RulesMenu } from "../../web/rules/menu.js";
import { choose, chosen } from "../../web/rules/rules.js";
import { sameSet } from "../../web/rules/sets.js";
import { ask } from "./games/answers.js";
import { isUnderWay, settings } from "./games/saves.js";
import { previewSound } from "./stage/sound.js";

/** @import {Level} from "./games/saves.js" */

/** @type {(table: HTMLElement, name: string) => HTMLDialogElement} */
export const dialog = (table, name) => /** @type {any} */ (one(table, `[data-dialog=${name}]`));

/** @type {(table: HTMLElement, name: "log" | "scores" | "share") => Promise<void>} */
export async function showReport(table, name) {
  part(table, name).innerHTML = await ask(`table.${name}`);
  dialog(table, name).showModal();
  part(table, name).querySelector("li:last-child")?.scrollIntoView({ block: "nearest" });
}

/** @type {(table: HTMLElement, changed: () => void) => void} */
export function setUpSettings(table, changed) {
  const box = dialog(table, "settings");
  function apply() {
    const now = /** @type {Record<string, unknown>} */ ({ ...settings.empty, ...settings.read() });
    for (const control of inputs(box, "[name]")) {
      const property = control.type === "checkbox" ? "checked" : "value";
      Object.assign(control, { [property]: now[control.name] });
    }
    table.toggleAttribute("data-dimming", Boolean(now.dim));
    table.toggleAttribute("data-tracking", Boolean(now.tracker));
    document.documentElement.toggleAttribute("data-pr-four-colours", Boolean(now.fourColours));
  }
  for (const control of inputs(box, "[name]")) {
    control.onchange = () => {
      const value = control.type === "checkbox" ? control.checked : control.value;
      settings.assign({ [control.name]: value });
      if (control.name === "sound") previewSound("out");
      changed();
    };
  }
  settings.watch(apply);
  apply();
}

/**
 * Returns a function that opens the dialog.
 * @type {(table: HTMLElement, games: import("./games/games.js").Games) => () => void}
 */
export function setUpNewMatch(table, games) {
  const box = dialog(table, "new");
  const names = ["players", "level", "length", "limit", "everywhere"];
  const [players, level, length, limit, everywhere] = byNames(box, ...names);
  const [menu, problem] = [new RulesMenu(box), one(box, "[role=alert]")];
  const showWhatApplies = () => {
    part(box, "style").textContent = say("script-rivals-style", {
      level: /** @type {Level} */ (level.value),
    });
    limit.disabled = length.value === "open";
    everywhere.parentElement?.toggleAttribute("hidden", sameSet(menu.picked, chosen()));
  };
  box.onchange = showWhatApplies;
  one(box, "form").onsubmit = async (event) => {
    event.preventDefault();
    if (isUnderWay() && !confirm(say("script-table-confirm-end"))) return;
    const [rounds, target] = ["rounds", "target"].map((kind) =>
      length.value === kind ? Number(limit.value) : null,
    );
    const [count, rivals] = [Number(players.value), level.value];
    try {
      const state = await ask("table.new", menu.picked.rules, count, rivals, rounds, target);
      settings.assign({ players: count, level: rivals });
      box.close();
      games.beginOwn(state);
      if (everywhere.checked) choose(menu.picked);
    } catch (error) {
      showText(problem, messageOf(error));
    }
  };
  return () => {
    menu.show(chosen());
    players.value = String(settings.read().players);
    level.value = settings.read().level;
    problem.hidden = true;
    everywhere.checked = false;
    showWhatApplies();
    box.showModal();
  };
}
