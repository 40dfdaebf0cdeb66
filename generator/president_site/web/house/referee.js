import { action, announce, inputs, make, onActions, one, part } from "../common/dom.js";
import { call, ready } from "../common/engine.js";
import { linked, messageOf, notice, shareLink } from "../common/share.js";
import { data, site } from "../common/site.js";
import { presetIndex, RulesMenu } from "./menu.js";
import { Picker } from "./picker.js";
import { lookUp, ruling } from "./verdicts.js";

/**
 * @typedef {import("./verdicts.js").Dispute} Dispute
 * @typedef {import("./verdicts.js").Verdicts} Verdicts
 */

const DAMAGED = "This link is damaged or incomplete, so it cannot be opened.";

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  one(widget, ".pr-loading").hidden = true;
  /** @type {Verdicts[]} */
  const presets = await data("verdicts");
  const [table, play, move] = ["table", "play", "move"].map((name) => new Picker(widget, name));
  const [reversed, last, joker, players] = ["reversed", "last", "joker", "players"].map(
    (name) => inputs(widget, `[name=${name}]`)[0],
  );
  const output = part(widget, "ruling");
  const menu = new RulesMenu(widget, () => {
    notice(widget);
    output.replaceChildren();
    guarded(() => useRules(dispute()));
  });
  let [verdicts, mode] = [presets[0], "quick"];
  /** @type {[rank: string, size: number, joker: boolean, last: boolean][]} */
  let turns = [];

  /** @returns {Dispute} */
  const dispute = () => [table.play, play.play, reversed.checked];
  const asCase = () => ({
    name: menu.picked.name,
    rules: menu.picked.rules,
    players: Number(players.value),
    turns,
  });
  /** @type {typeof call} */
  const ask = (...request) => ready(widget).then(() => call(...request));
  /** @param {() => Promise<unknown>} task */
  const guarded = (task) => task().catch((error) => notice(widget, messageOf(error)));

  /** @param {Dispute} shown */
  async function useRules([top, answer, isReversed]) {
    verdicts =
      presets[presetIndex(menu.picked)] ?? (await ask("referee.verdicts_for", menu.picked.rules));
    table.show(verdicts.most, top);
    play.show(verdicts.most, answer);
    move.show(verdicts.most, top);
    reversed.checked = isReversed && verdicts.grids.length > 1;
    Object.assign(reversed.parentElement ?? {}, { hidden: verdicts.grids.length < 2 });
    Object.assign(joker.parentElement ?? {}, {
      hidden: !verdicts.most.some(([rank]) => rank === "JK"),
    });
    await draw();
  }

  async function draw() {
    for (const name of ["quick", "moves"]) {
      one(widget, `[data-mode=${name}]`).hidden = name !== mode;
      action(widget, name).ariaPressed = String(name === mode);
    }
    action(widget, "share").hidden = mode === "moves" && !turns.length;
    if (mode === "quick")
      output.replaceChildren(...ruling(menu.picked.name, verdicts, presets, dispute()));
    else {
      const { html, stopped } = await ask("referee.rule", asCase());
      output.innerHTML = html;
      if (!html)
        output.append(
          make("p", "Ann leads, and the others follow in alphabetical order. Add her play."),
        );
      action(widget, "add").disabled = action(widget, "pass").disabled = stopped;
    }
    announce(output.querySelector(".pr-say")?.textContent ?? "");
  }

  /** @param {typeof turns} next Kept only if the engine can follow them. */
  function follow(next) {
    const before = turns;
    turns = next;
    last.checked = joker.checked = false;
    notice(widget);
    draw().catch((error) => {
      turns = before;
      notice(widget, messageOf(error));
    });
  }

  /** A preset's quick ruling has a plain link, so that neither end waits for the engine. */
  async function share() {
    const quick =
      mode === "quick"
        ? `${table.play.join("x")}.${play.play.join("x")}.${Number(reversed.checked)}`
        : null;
    const preset = site.presets[presetIndex(menu.picked)];
    await shareLink(
      quick && preset
        ? `beats=1.${preset.key}.${quick}`
        : await ask("referee.pack", { ...asCase(), quick }),
    );
  }

  /** @type {(text: string) => Dispute} */
  function readDispute(text) {
    const found = /^(\w+)x(\d+)\.(\w+)x(\d+)\.([01])$/.exec(text);
    if (!found) throw new Error(DAMAGED);
    return [[found[1], Number(found[2])], [found[3], Number(found[4])], found[5] === "1"];
  }

  async function openLink() {
    const [plain, packed] = [linked("beats"), linked("ruling")];
    if (plain !== null) {
      const [version, key, ...rest] = plain.split(".");
      if (Number(version) > 1)
        throw new Error("This link comes from a newer version of the site. Reload, and try again.");
      const [index, shown] = [
        site.presets.findIndex((preset) => preset.key === key),
        readDispute(rest.join(".")),
      ];
      if (version !== "1" || index < 0 || !lookUp(presets[index], shown)) throw new Error(DAMAGED);
      menu.show(site.presets[index]);
      mode = "quick";
      await useRules(shown);
    } else if (packed !== null) {
      const opened = await ask("referee.open_link", packed);
      const shown = opened.quick ? readDispute(opened.quick) : dispute();
      menu.show(opened);
      [mode, turns, players.value] = [
        opened.quick ? "quick" : "moves",
        opened.turns,
        opened.players,
      ];
      await useRules(shown);
    } else return false;
    output.scrollIntoView({ block: "nearest" });
    return true;
  }

  /** @param {HTMLElement} pressed */
  function switchTo(pressed) {
    mode = pressed.dataset.do ?? mode;
    guarded(draw);
  }

  widget.addEventListener("change", ({ target }) => {
    if (target !== menu.select && (mode === "quick" || target === players)) guarded(draw);
  });
  onActions(widget, {
    quick: switchTo,
    moves: switchTo,
    add: () => follow([...turns, [...move.play, joker.checked, last.checked]]),
    pass: () => follow([...turns, ["", 0, false, false]]),
    undo: () => follow(turns.slice(0, -1)),
    share: () => guarded(share),
  });
  /** With a link in the address, no other ruling is shown first: it would be read as the answer. */
  async function begin() {
    output.replaceChildren();
    if (!(await guarded(openLink))) await guarded(() => useRules([["9", 2], ["J", 2], false]));
  }

  await begin();
  addEventListener("hashchange", begin);
}
