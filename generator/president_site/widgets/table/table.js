// The practice table's controller: it sends taps to the engine, and paces the replies.

import { action, onActions, part } from "../../web/common/dom.js";
import { handKeys, ignoreDoubleTaps, passKey } from "../../web/common/input.js";
import { wait } from "../../web/common/motion.js";
import { report } from "../../web/common/notice.js";
import { download, shareLink } from "../../web/common/share.js";
import { say } from "../../web/common/words.js";
import { storedRules } from "../../web/rules/rules.js";
import { recordTopics } from "../quiz/progress.js";
import { dialog, setUpNewMatch, setUpSettings, showReport } from "./dialogs.js";
import { ask, cacheState, connect } from "./games/answers.js";
import { Games } from "./games/games.js";
import { settings } from "./games/saves.js";
import { setUpReview } from "./review/review.js";
import { markRuns, pick, picked, pickSetsByTap } from "./stage/picking.js";
import { askReading, cancelReading } from "./stage/readings.js";
import { animateState, beatMs, enable, showRefusal } from "./stage/stage.js";
import * as view from "./view.js";

/** @import {Calls, TableState as State} from "../../web/types/calls.js" */

/** When a round ends while you watch, taps meant for Fast-forward are ignored for this long. */
const SETTLE_MS = 900;
const LABEL_WAIT_MS = 200;

/** @param {HTMLElement} table */
export default async function mount(table) {
  /** @type {State} */
  let state;
  /** Counts requests, so that an undo or a new match stops whatever was still being shown. */
  let latest = 0;
  let [hurrying, hinted] = [false, false];

  const isBusy = () => table.ariaBusy === "true";
  /** @param {boolean} busy */
  const setBusy = (busy) => table.setAttribute("aria-busy", String(busy));

  const review = setUpReview(table);
  const games = new Games(table, show, review, () => {
    latest += 1;
    setBusy(true);
    cancelReading(table);
    for (const name of ["main", "side", "hint", "undo"]) enable(table, name, false);
  });
  const beat = () => (hurrying ? 0 : beatMs());

  /**
   * @template {"table.play" | "table.advance" | "table.undo"} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} args
   * @returns {Promise<void>}
   */
  async function request(name, ...args) {
    if (games.stale) return;
    const mine = ++latest;
    setBusy(true);
    /** @type {ReturnType<Calls["table.play"]> | undefined} */
    const reply = await ask(name, ...args).catch((error) => {
      report(table, error);
      return void setBusy(false);
    });
    if (mine !== latest || !reply) return;
    if ("phase" in reply) return show(reply, name !== "table.advance");
    setBusy(false);
    labelMain();
    if ("question" in reply) {
      const reading = await askReading(table, action(table, "main"), reply.question);
      if (reading && mine === latest) request("table.play", picked(table), reading);
      return;
    }
    showRefusal(table, reply.refused);
    recordTopics(false, [reply.topic]);
  }

  // Saves and shows a state, and then lets any bot move. `fresh` unpicks the picked cards.
  /** @type {(next: State, fresh?: boolean) => Promise<void>} */
  async function show(next, fresh = true) {
    const [mine, { move }] = [++latest, next];
    const current = () => mine === latest && table.isConnected;
    const wasOut = state?.out;
    [state, hinted] = [next, false];
    setBusy(true);
    games.keep(next);
    cacheState(next);
    hurrying &&= !fresh;
    const draw = (/** @type {State} */ shown) => view.draw(table, shown);
    await animateState(table, next, { draw, fresh, beat, current });
    if (!current()) return;
    if (wasOut && next.phase !== "bot" && move) {
      enable(table, "main", false);
      await wait(SETTLE_MS);
      if (!current()) return;
      enable(table, "main", true);
    }
    hurrying &&= next.phase === "bot";
    setBusy(false);
    labelMain();
    if (next.phase === "bot" || (next.mustPass && settings.read().autoPass)) {
      await wait(beat() * (move?.banner && !move.laid ? 1.6 : 1));
      if (!current()) return;
      if (next.phase === "bot") request("table.advance");
      else pass();
    }
  }

  const pass = () => request("table.play", [], "");

  async function labelMain() {
    markRuns(table);
    if (games.stale || isBusy() || !view.isYours(state)) return;
    const [mine, cards, main] = [latest, picked(table), action(table, "main")];
    enable(table, "main", cards.length > 0);
    /** @param {string} text */
    const name = (text) => {
      if (mine === latest && String(cards) === String(picked(table))) main.textContent = text;
    };
    // Until the engine has loaded, an unusual pick has no prepared label, so use a general one.
    const plain = cards.length ? setTimeout(name, LABEL_WAIT_MS, say("label-play")) : 0;
    name(await ask("table.label", cards));
    clearTimeout(plain);
  }

  async function hint() {
    const mine = latest;
    const given = await ask("table.hint");
    if (mine !== latest) return;
    games.keep(Object.assign(state, { save: given.save }));
    cacheState(state);
    const shown = view.showHint(table, given, hinted || state.mustPass ? null : hint);
    hinted = true;
    labelMain();
    await shown;
  }

  const newMatch = setUpNewMatch(table, games);
  /** @type {(run: () => unknown) => (pressed: HTMLElement) => unknown} */
  const ifEnabled = (run) => (pressed) => pressed.ariaDisabled !== "true" && run();
  setUpSettings(table, () => state?.mustPass && !isBusy() && show({ ...state, move: null }));
  pickSetsByTap(table, () => (isBusy() ? {} : state.sets));
  for (const name of ["felt", "hand"]) part(table, name).addEventListener("change", labelMain);
  storedRules.watch(() => state && view.nameRules(table, state));
  ignoreDoubleTaps(table, ".pr-button:not(.pr-steps *)");
  /** @param {string} name */
  const shortcut = (name) => () => {
    const free = table.isConnected && !table.querySelector("dialog[open], .pr-readings");
    if (free && action(table, name).ariaKeyShortcuts) action(table, name).click();
  };
  passKey(document.body, shortcut("side"), { j: shortcut("main") });
  handKeys(table, action(table, "main"));
  onActions(table, {
    main: ifEnabled(() => {
      // The engine can be a step ahead of what is drawn, and a tap means what the button says.
      if (table.dataset.phase === "bot") hurrying = true;
      else if (isBusy()) return;
      else if (state.phase === "ended") newMatch();
      else if (view.isYours(state)) request("table.play", picked(table), "");
      else request("table.advance");
    }),
    side: ifEnabled(() => !isBusy() && (view.isYours(state) ? pass() : review())),
    run({ ariaPressed, dataset: { cards = "" } }) {
      pick(table, ariaPressed === "true" ? [] : cards.split(" "));
      labelMain();
    },
    hint: ifEnabled(hint),
    undo: ifEnabled(() => request("table.undo")),
    new: newMatch,
    log: () => showReport(table, "log"),
    scores: () => showReport(table, "scores"),
    review() {
      dialog(table, "scores").close();
      review();
    },
    settings: () => dialog(table, "settings").showModal(),
    close: (pressed) => pressed.closest("dialog")?.close(),
    share: () => showReport(table, "share"),
    try(pressed, event) {
      event.preventDefault();
      event.stopPropagation();
      games.tryAgain(/** @type {HTMLAnchorElement} */ (pressed).hash.replace("#try=", ""));
    },
    link() {
      dialog(table, "share").close();
      shareLink(ask("table.link"));
    },
    async download({ dataset: { round } }) {
      const number = Number(round);
      download(say("script-table-round-file", { number }), await ask("table.download", number));
    },
  });
  await connect(table, () => games.open());
}
