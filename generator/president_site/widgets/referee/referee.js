import { linked, onLink } from "../../web/common/address.js";
import { data } from "../../web/common/data.js";
import { action, all, announce, inputs, make, onActions, one, part } from "../../web/common/dom.js";
import { ignoreDoubleTaps } from "../../web/common/input.js";
import { notice, report } from "../../web/common/notice.js";
import { place } from "../../web/common/place.js";
import { shareLink } from "../../web/common/share.js";
import { site } from "../../web/common/site.js";
import { steadying } from "../../web/common/steady.js";
import { say } from "../../web/common/words.js";
import { call, ready } from "../../web/engine/engine.js";
import { RulesMenu } from "../../web/rules/menu.js";
import { presetIndex, titleOf } from "../../web/rules/rules.js";
import { Picker } from "./picker.js";
import {
  factsOf,
  lookUp,
  questionRows,
  read,
  readDispute,
  ruling,
  spelled,
  stillTrue,
} from "./verdicts.js";

/**
 * @typedef {import("./verdicts.js").Dispute} Dispute
 * @typedef {import("./verdicts.js").Verdicts} Verdicts
 * @typedef {import("../../web/types/calls.js").Case} Case
 * @typedef {Case["turns"][number]} Turn
 */

const DAMAGED = say("unreadable-damaged", { what: "link" });
/** @type {Dispute} */
const OPENING = [["9", 2], ["J", 2], false, {}];

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  one(widget, ".pr-loading").hidden = true;
  /** @type {Verdicts[][]} */
  const [presets] = await data(widget, "verdicts");
  const [table, play, move] = ["table", "play", "move"].map((name) => new Picker(widget, name));
  const [reversed, last, joker, players, seat] = [
    "reversed",
    "last",
    "joker",
    "players",
    "seat",
  ].map((name) => inputs(widget, `[name=${name}]`)[0]);
  const questions = make("div.stack");
  const steadily = steadying(widget, questions);
  const [output, { left, keep }] = [part(widget, "ruling"), place("referee")];
  const menu = new RulesMenu(widget).follow(
    () => act(() => useRules(dispute()).then(() => draw())),
    "referee",
  );
  let [keys, mode] = [presets[0].keys, "quick"];
  /** @type {Dispute[3]} The answers given. Some may wait unseen for the rules to change back. */
  let facts = {};
  /** Those of them that the ruling shown rests on. */
  let counted = facts;
  /** @type {Turn[]} */
  let turns = [];
  /** Other rules may stop at an earlier turn. The rest wait unseen, in case the rules change back. */
  let followed = 0;
  let [stopped, engineUp] = [false, false];
  /** @type {Promise<void> | undefined} */
  let starting;
  let acting = Promise.resolve();

  /** @returns {Dispute} */
  const dispute = () => [table.play, play.play, reversed.checked, facts];
  const ruledOn = () => spelled([table.play, play.play, reversed.checked, counted]);
  /** @type {(turns: Turn[]) => Case} */
  const caseOf = (turns) => ({
    name: menu.picked.name,
    rules: menu.picked.rules,
    players: Number(players.value),
    turns: mode === "quick" ? [] : turns,
    quick: mode === "quick" ? ruledOn() : null,
  });
  /** @type {typeof call} */
  const ask = (name, ...args) => engine().then(() => call(name, ...args));
  const address = () => `${linked("beats")} ${linked("ruling")}`;

  /** @param {() => Promise<unknown>} task One at a time, so that quick taps build on each other. */
  function act(task) {
    acting = acting.then(async () => {
      notice(widget);
      await task().catch((error) => report(widget, error));
    });
    return acting;
  }

  function engine() {
    starting ??= ready(widget).then(() => {
      engineUp = true;
    });
    return starting;
  }

  function withdraw() {
    output.replaceChildren();
    action(widget, "share").hidden = true;
  }

  /** @param {Dispute} shown */
  async function useRules([top, answer, isReversed, given]) {
    withdraw();
    keys =
      presets[presetIndex(menu.picked)]?.keys ?? (await ask("referee.keys_for", menu.picked.rules));
    table.show(keys, top);
    play.show(keys, answer);
    move.show(keys, top);
    facts = given;
    offer(reversed, keys.reverses, isReversed);
    joker.checked = false;
    seat.value = "";
  }

  /**
   * From the preset's grid if that holds the dispute, and otherwise from the engine.
   * @param {boolean} patient Whether to wait for the engine, which holds up every later tap.
   */
  async function find(patient) {
    const [grid, [top, answer, isReversed]] = [presets[presetIndex(menu.picked)], dispute()];
    const held = grid && lookUp(grid, dispute());
    if (held || !(table.complete && play.complete)) return held;
    if (!(engineUp || patient)) {
      engine().then(() => act(draw));
      return undefined;
    }
    return read(await ask("referee.hear", menu.picked.rules, top, answer, isReversed), facts);
  }

  async function drawQuick() {
    const found = await find(false);
    counted = found ? factsOf(found) : {};
    const others = presets.map((preset) => lookUp(preset, dispute()));
    const prompt = table.complete && play.complete ? "" : make("p", say("script-referee-pick-run"));
    const [verdict, ...grounds] = found ? ruling(titleOf(menu.picked), found, others) : [prompt];
    const [focused] = inputs(questions, ":focus");
    steadily(() => {
      questions.replaceChildren(...questionRows(found?.points ?? []));
      // The verdict floats over whatever comes before it, so its questions come after.
      output.replaceChildren(verdict, found?.points.length ? questions : "", ...grounds);
    });
    if (focused)
      inputs(questions, `[name=${focused.name}]:checked`)[0]?.focus({ preventScroll: true });
    return Boolean(found);
  }

  /** @param {Turn[]} next Kept only if the engine can follow them. */
  async function drawMoves(next) {
    const reply = await ask("referee.rule", { ...caseOf(next), name: titleOf(menu.picked) });
    [turns, followed, stopped, output.innerHTML] = [
      next,
      reply.followed,
      reply.stopped,
      reply.html,
    ];
    if (!followed) output.append(make("p", say("script-referee-begin")));
    offerMoves();
    return followed > 0;
  }

  function offerMoves() {
    action(widget, "pass").disabled = stopped;
    action(widget, "add").disabled = stopped || !move.complete;
    offer(joker, keys.most.some(([rank]) => rank === "JK") && !move.isRun.checked, joker.checked);
    seat.closest(".pr-field")?.toggleAttribute("hidden", !keys.jumps);
    all(seat, "option").forEach((option, n) => {
      for (const off of ["hidden", "disabled"])
        option.toggleAttribute(off, n > Number(players.value));
    });
    if (Number(seat.value) >= Number(players.value)) seat.value = "";
  }

  async function draw(next = turns) {
    for (const name of ["quick", "moves"]) {
      one(widget, `[data-mode=${name}]`).hidden = name !== mode;
      action(widget, name).ariaPressed = String(name === mode);
    }
    if (mode === "moves") offerMoves();
    const ruled = await (mode === "quick" ? drawQuick() : drawMoves(next));
    action(widget, "share").hidden = !ruled;
    action(widget, "clear").hidden = mode === "quick" || !followed;
    announce(output.querySelector(".pr-say")?.textContent ?? "");
    keep({ address: address(), shown: { ...caseOf(turns), turns } });
  }

  /** @param {[string, number, boolean, boolean]} stated */
  function add(stated) {
    const [suits, who] = stated[1] ? [move.suits, seat.value] : ["", ""];
    /** @type {Turn} */
    const turn = suits || who ? [...stated, suits, who ? Number(who) : null] : stated;
    last.checked = joker.checked = false;
    seat.value = "";
    move.clearSuits();
    act(async () => stopped || draw([...turns.slice(0, followed), turn]));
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
    if (exactly && mode === "quick") {
      // The keys cannot show a play that these rules lack, and no ruling asks for a stray fact.
      const found = stated && (await find(true));
      counted = found ? factsOf(found) : {};
      if (!found || ruledOn() !== shown.quick) {
        await useRules(OPENING);
        throw new Error(DAMAGED);
      }
    }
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
    if (target === menu.select) return;
    const input = /** @type {HTMLInputElement} */ (target);
    if (mode === "moves") return target === players ? act(draw) : offerMoves();
    if (questions.contains(input)) facts = { ...facts, [input.name]: input.value };
    else if (input !== reversed)
      facts = stillTrue(facts, input.closest("[data-picker=play]") ? "table" : "play");
    return act(draw);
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
