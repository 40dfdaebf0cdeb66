// The referee. Its "quick" mode rules on one play, and its "moves" mode follows a whole trick.

import { linked, onLink } from "../../web/common/address.js";
import { data } from "../../web/common/data.js";
import { action, announce, byNames, make, onActions, one, part } from "../../web/common/dom.js";
import { ignoreDoubleTaps, scrollKeeper } from "../../web/common/input.js";
import { notice, report } from "../../web/common/notice.js";
import { place } from "../../web/common/place.js";
import { shareLink } from "../../web/common/share.js";
import { site } from "../../web/common/site.js";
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

/** @import {RefereeCase} from "../../web/types/calls.js" */
/** @import {Dispute, Verdicts} from "./verdicts.js" */

/** @typedef {RefereeCase["turns"][number]} Turn */

const DAMAGED = say("unreadable-damaged", { what: "link" });
/** @type {Dispute} */
const DEFAULT_DISPUTE = [["9", 2], ["J", 2], false, {}];

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  one(widget, ".pr-loading").hidden = true;
  /** @type {Verdicts[][]} */
  const [presets] = await data(widget, "verdicts");
  const [table, play, move] = ["table", "play", "move"].map((name) => new Picker(widget, name));
  const [reversed, last, joker] = byNames(widget, "reversed", "last", "joker");
  const [players, seat] = byNames(widget, "players", "seat");
  const questions = make("div.stack");
  const steadily = scrollKeeper(widget, questions);
  const [output, { restored, keep }] = [part(widget, "ruling"), place("referee")];
  const menu = new RulesMenu(widget).follow(
    () => enqueue(() => useRules(dispute()).then(() => draw())),
    "referee",
  );
  let [keys, mode] = [presets[0].keys, "quick"];
  /** @type {Dispute[3]} The follow-up answers, including any that these rules don't ask for. */
  let facts = {};
  /** The follow-up answers that the ruling on screen depends on. */
  let counted = facts;
  /** @type {Turn[]} */
  let turns = [];
  /** How many turns these rules could follow. The rest are kept in case the rules change back. */
  let followed = 0;
  let [stopped, engineUp] = [false, false];
  /** @type {Promise<void> | undefined} */
  let starting;
  let queue = Promise.resolve();

  /** @returns {Dispute} */
  const dispute = () => [table.play, play.play, reversed.checked, facts];
  const ruledOn = () => spelled([table.play, play.play, reversed.checked, counted]);
  /** @type {(turns: Turn[]) => RefereeCase} */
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

  /** @param {() => Promise<unknown>} task Queued, so that quick taps take effect in order. */
  function enqueue(task) {
    queue = queue.then(async () => {
      notice(widget);
      await task().catch((error) => report(widget, error));
    });
    return queue;
  }

  function engine() {
    starting ??= ready(widget).then(() => {
      engineUp = true;
    });
    return starting;
  }

  function clearRuling() {
    output.replaceChildren();
    action(widget, "share").hidden = true;
  }

  /** @param {Dispute} shown */
  async function useRules([top, answer, isReversed, given]) {
    clearRuling();
    keys =
      presets[presetIndex(menu.picked)]?.keys ?? (await ask("referee.keys_for", menu.picked.rules));
    table.show(keys, top);
    play.show(keys, answer);
    move.show(keys, top);
    facts = given;
    setBox(reversed, keys.reverses, isReversed);
    joker.checked = false;
    seat.value = "";
  }

  /**
   * Finds the ruling in the preset's grid if it is there, and otherwise asks the engine.
   * @param {boolean} waitForEngine Whether to wait for the engine, which holds up every later tap.
   */
  async function find(waitForEngine) {
    const [grid, [top, answer, isReversed]] = [presets[presetIndex(menu.picked)], dispute()];
    const prepared = grid && lookUp(grid, dispute());
    if (prepared || !(table.complete && play.complete)) return prepared;
    if (!(engineUp || waitForEngine)) {
      engine().then(() => enqueue(draw));
      return undefined;
    }
    const entries = await ask("referee.rule_on_play", menu.picked.rules, top, answer, isReversed);
    return read(entries, facts);
  }

  async function drawQuick() {
    const found = await find(false);
    counted = found ? factsOf(found) : {};
    const others = presets.map((preset) => lookUp(preset, dispute()));
    const prompt = table.complete && play.complete ? "" : make("p", say("script-referee-pick-run"));
    const [verdict, ...grounds] = found ? ruling(titleOf(menu.picked), found, others) : [prompt];
    const focused = one(questions, ":focus")?.getAttribute("name");
    steadily(() => {
      questions.replaceChildren(...questionRows(found?.points ?? []));
      // The verdict is sticky and would cover anything above it, so the questions go below.
      output.replaceChildren(verdict, found?.points.length ? questions : "", ...grounds);
    });
    if (focused) one(questions, `[name=${focused}]:checked`)?.focus({ preventScroll: true });
    return Boolean(found);
  }

  /** @param {Turn[]} next Kept only if the engine can follow them. */
  async function drawMoves(next) {
    const name = titleOf(menu.picked);
    const reply = await ask("referee.rule_on_moves", { ...caseOf(next), name });
    turns = next;
    ({ followed, stopped } = reply);
    output.innerHTML = reply.html;
    if (!followed) output.append(make("p", say("script-referee-begin")));
    offerMoves();
    return followed > 0;
  }

  function offerMoves() {
    action(widget, "pass").disabled = stopped;
    action(widget, "add").disabled = stopped || !move.complete;
    setBox(joker, keys.most.some(([rank]) => rank === "JK") && !move.isRun.checked, joker.checked);
    seat.closest(".pr-field")?.toggleAttribute("hidden", !keys.jumps);
    for (const option of seat.querySelectorAll("option"))
      option.hidden = option.disabled = option.index > Number(players.value);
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
    enqueue(async () => stopped || draw([...turns.slice(0, followed), turn]));
  }

  /** Makes a link. One play under a preset is spelt out, so that neither end needs the engine. */
  async function pack() {
    const shown = caseOf(turns.slice(0, followed));
    const preset = site.presets[presetIndex(menu.picked)];
    return shown.quick && preset
      ? `beats=1.${preset.key}.${shown.quick}`
      : ask("referee.pack", shown);
  }

  /** @returns {Promise<RefereeCase | undefined>} */
  async function unpack() {
    const [plain, packed] = [linked("beats"), linked("ruling")];
    if (plain === null) return packed === null ? undefined : ask("referee.open_link", packed);
    const [version, key, ...rest] = plain.split(".");
    if (Number(version) > 1) throw new Error(say("unreadable-newer", { what: "link" }));
    const preset = site.presets.find((each) => each.key === key);
    if (version !== "1" || !preset) throw new Error(DAMAGED);
    return { ...preset, players: 4, turns: [], quick: rest.join(".") };
  }

  /** @type {(shown: RefereeCase, isLink: boolean) => Promise<void>} */
  async function open(shown, isLink) {
    const stated = shown.quick === null ? DEFAULT_DISPUTE : readDispute(shown.quick);
    mode = shown.quick === null ? "moves" : "quick";
    turns = shown.turns;
    players.value = String(shown.players);
    await useRules(stated ?? DEFAULT_DISPUTE);
    if (isLink && mode === "quick") {
      // A link is damaged if the keys can't show its plays, or it has facts that nothing asks for.
      const found = stated && (await find(true));
      counted = found ? factsOf(found) : {};
      if (!found || ruledOn() !== shown.quick) {
        await useRules(DEFAULT_DISPUTE);
        throw new Error(DAMAGED);
      }
    }
    await draw();
  }

  /** Shows the linked case, or a default. A bad link shows no ruling, which could mislead. */
  async function begin() {
    clearRuling();
    const shown = await unpack().catch(async (error) => {
      await useRules(DEFAULT_DISPUTE);
      throw error;
    });
    if (shown) menu.pick(shown);
    await open(shown ?? { ...caseOf([]), quick: spelled(DEFAULT_DISPUTE) }, Boolean(shown));
  }

  /** @param {HTMLElement} pressed */
  const switchTo = ({ dataset }) =>
    enqueue(() => {
      mode = dataset.do ?? mode;
      clearRuling();
      const drawn = draw();
      one(widget, `[data-mode=${mode}]`).scrollIntoView({ block: "nearest" });
      return drawn;
    });

  widget.addEventListener("change", ({ target }) => {
    if (target === menu.select) return;
    const input = /** @type {HTMLInputElement} */ (target);
    if (mode === "moves") return target === players ? enqueue(draw) : offerMoves();
    if (questions.contains(input)) facts = { ...facts, [input.name]: input.value };
    else if (input !== reversed)
      facts = stillTrue(facts, input.closest("[data-picker=play]") ? "table" : "play");
    return enqueue(draw);
  });
  onActions(widget, {
    quick: switchTo,
    moves: switchTo,
    add: () => add([...move.play, joker.checked, last.checked]),
    pass: () => add(["", 0, false, false]),
    undo: () => enqueue(() => draw(turns.slice(0, Math.max(0, followed - 1)))),
    clear: () => enqueue(() => draw([])).then(() => action(widget, "add").focus()),
    share: () => shareLink(pack()).catch((error) => report(widget, error)),
  });
  // Only Add is guarded, since tapping Pass several times quickly is usually deliberate.
  ignoreDoubleTaps(widget, "[data-do=add]");
  onLink(["beats", "ruling"], () => enqueue(begin));
  await enqueue(restored?.address === address() ? () => open(restored.shown, false) : begin);
}

/** @type {(box: HTMLInputElement, applies: boolean, ticked: boolean) => void} */
function setBox(box, applies, ticked) {
  box.checked = applies && ticked;
  box.parentElement?.toggleAttribute("hidden", !applies);
}
