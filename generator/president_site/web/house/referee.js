import { linked, onLink } from "../common/address.js";
import { data } from "../common/data.js";
import { action, announce, inputs, make, onActions, one, part } from "../common/dom.js";
import { call, ready } from "../common/engine.js";
import { ignoreDoubleTaps } from "../common/input.js";
import { notice, report } from "../common/notice.js";
import { place } from "../common/place.js";
import { shareLink } from "../common/share.js";
import { site } from "../common/site.js";
import { say } from "../common/words.js";
import { presetIndex, RulesMenu } from "./menu.js";
import { Picker } from "./picker.js";
import { titleOf } from "./rules.js";
import { lookUp, readDispute, ruling, spelled } from "./verdicts.js";

/**
 * @typedef {import("./verdicts.js").Dispute} Dispute
 * @typedef {import("./verdicts.js").Verdicts} Verdicts
 * @typedef {import("../types/calls.js").Case} Case
 * @typedef {Case["turns"][number]} Turn
 */

const DAMAGED = say("unreadable-damaged", { what: "link" });
/** @type {Dispute} */
const OPENING = [["9", 2], ["J", 2], false];

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  one(widget, ".pr-loading").hidden = true;
  /** @type {Verdicts[][]} */
  const [presets] = await data(widget, "verdicts");
  const [table, play, move] = ["table", "play", "move"].map((name) => new Picker(widget, name));
  const [reversed, last, joker, players] = ["reversed", "last", "joker", "players"].map(
    (name) => inputs(widget, `[name=${name}]`)[0],
  );
  const [output, { left, keep }] = [part(widget, "ruling"), place("referee")];
  const menu = new RulesMenu(widget).follow(
    () => act(() => useRules(dispute()).then(() => draw())),
    "referee",
  );
  let [verdicts, mode] = [presets[0], "quick"];
  /** @type {Turn[]} */
  let turns = [];
  /** Other rules may stop at an earlier turn. The rest wait unseen, in case the rules change back. */
  let followed = 0;
  let acting = Promise.resolve();

  /** @returns {Dispute} */
  const dispute = () => [table.play, play.play, reversed.checked];
  /** @type {(turns: Turn[]) => Case} */
  const caseOf = (turns) => ({
    name: menu.picked.name,
    rules: menu.picked.rules,
    players: Number(players.value),
    turns: mode === "quick" ? [] : turns,
    quick: mode === "quick" ? spelled(dispute()) : null,
  });
  /** @type {typeof call} */
  const ask = (name, ...args) => ready(widget).then(() => call(name, ...args));
  const address = () => `${linked("beats")} ${linked("ruling")}`;

  /** @param {() => Promise<unknown>} task One at a time, so that quick taps build on each other. */
  function act(task) {
    acting = acting.then(async () => {
      notice(widget);
      await task().catch((error) => report(widget, error));
    });
    return acting;
  }

  function withdraw() {
    output.replaceChildren();
    action(widget, "share").hidden = true;
  }

  /** @param {Dispute} shown */
  async function useRules([top, answer, isReversed]) {
    withdraw();
    verdicts =
      presets[presetIndex(menu.picked)] ?? (await ask("referee.verdicts_for", menu.picked.rules));
    table.show(verdicts.most, top);
    play.show(verdicts.most, answer);
    move.show(verdicts.most, top);
    offer(reversed, verdicts.grids.length > 1, isReversed);
    offer(
      joker,
      verdicts.most.some(([rank]) => rank === "JK"),
      false,
    );
  }

  /** @param {Turn[]} [next] Kept only if the engine can follow them. */
  async function draw(next = turns) {
    for (const name of ["quick", "moves"]) {
      one(widget, `[data-mode=${name}]`).hidden = name !== mode;
      action(widget, name).ariaPressed = String(name === mode);
    }
    if (mode === "quick")
      output.replaceChildren(...ruling(titleOf(menu.picked), verdicts, presets, dispute()));
    else {
      const reply = await ask("referee.rule", { ...caseOf(next), name: titleOf(menu.picked) });
      [turns, followed, output.innerHTML] = [next, reply.followed, reply.html];
      if (!followed) output.append(make("p", say("script-referee-begin")));
      action(widget, "add").disabled = action(widget, "pass").disabled = reply.stopped;
    }
    action(widget, "share").hidden = mode === "moves" && !followed;
    action(widget, "clear").hidden = mode === "quick" || !followed;
    announce(output.querySelector(".pr-say")?.textContent ?? "");
    keep({ address: address(), shown: { ...caseOf(turns), turns } });
  }

  /** @param {Turn} turn */
  function add(turn) {
    last.checked = joker.checked = false;
    act(async () => action(widget, "add").disabled || draw([...turns, turn]));
  }

  /** A preset's quick ruling has a plain link, so that neither end waits for the engine. */
  async function pack() {
    const [shown, preset] = [
      caseOf(turns.slice(0, followed)),
      site.presets[presetIndex(menu.picked)],
    ];
    return shown.quick && preset
      ? `beats=1.${preset.key}.${shown.quick}`
      : ask("referee.pack", shown);
  }

  /** @returns {Promise<Case | undefined>} */
  async function unpack() {
    const [plain, packed] = [linked("beats"), linked("ruling")];
    if (plain === null) return packed === null ? undefined : ask("referee.open_link", packed);
    const [version, key, ...rest] = plain.split(".");
    if (Number(version) > 1) throw new Error(say("unreadable-newer", { what: "link" }));
    const preset = site.presets.find((each) => each.key === key);
    if (version !== "1" || !preset) throw new Error(DAMAGED);
    return { ...preset, players: 4, turns: [], quick: rest.join(".") };
  }

  /** @type {(shown: Case, exactly: boolean) => Promise<void>} */
  async function open(shown, exactly) {
    const stated = shown.quick === null ? OPENING : readDispute(shown.quick);
    [mode, turns, players.value] = [
      shown.quick === null ? "moves" : "quick",
      shown.turns,
      String(shown.players),
    ];
    await useRules(stated ?? OPENING);
    if (exactly && mode === "quick" && !(stated && lookUp(verdicts, stated)))
      throw new Error(DAMAGED);
    await draw();
  }

  /** With a link in the address no other ruling is shown, as it would be read as the answer. */
  async function begin() {
    withdraw();
    const shown = await unpack().catch(async (error) => {
      await useRules(OPENING);
      throw error;
    });
    if (shown) menu.pick(shown);
    await open(shown ?? { ...caseOf([]), quick: spelled(OPENING) }, Boolean(shown));
  }

  /** @param {HTMLElement} pressed */
  const switchTo = ({ dataset }) =>
    act(() => {
      mode = dataset.do ?? mode;
      withdraw();
      const drawn = draw();
      one(widget, `[data-mode=${mode}]`).scrollIntoView({ block: "nearest" });
      return drawn;
    });

  widget.addEventListener("change", ({ target }) => {
    if (target !== menu.select && (mode === "quick" || target === players)) act(draw);
  });
  onActions(widget, {
    quick: switchTo,
    moves: switchTo,
    add: () => add([...move.play, joker.checked, last.checked]),
    pass: () => add(["", 0, false, false]),
    undo: () => act(() => draw(turns.slice(0, Math.max(0, followed - 1)))),
    clear: () => act(() => draw([])).then(() => action(widget, "add").focus()),
    share: () => shareLink(pack()).catch((error) => report(widget, error)),
  });
  // Several quick passes are usually meant.
  ignoreDoubleTaps(widget, "[data-do=add]");
  onLink(["beats", "ruling"], () => act(begin));
  await act(left?.address === address() ? () => open(left.shown, false) : begin);
}

/** @type {(box: HTMLInputElement, applies: boolean, ticked: boolean) => void} */
function offer(box, applies, ticked) {
  box.checked = applies && ticked;
  box.parentElement?.toggleAttribute("hidden", !applies);
}
