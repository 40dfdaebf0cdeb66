// Answers the table's calls. Until the engine has loaded, a game may open from answers that the
// build prepared, or from its cached last state. The engine then takes over from that game's save.

import { fetchData } from "../../../web/common/data.js";
import { root, site } from "../../../web/common/site.js";
import { same } from "../../../web/common/storage.js";
import { call, ready } from "../../../web/engine/engine.js";
import { sameRules } from "../../../web/rules/rules.js";
import { lookUp } from "./prepared.js";
import { settings } from "./saves.js";

/** @import {Calls, TableState as State} from "../../../web/types/calls.js" */
/** @import {Prepared} from "./prepared.js" */

const [DEALS, PLAYERS, LEVEL] = [6, 4, "steady"];
/** The cached state holds HTML, so only the build that made it may use it. */
const CACHE_KEY = `president-scene:${root.pathname}`;
const BUILD = `${site.runtime?.engine} ${site.data}`;

/** @type {() => Promise<unknown>} */
let startEngine;
// The game that was opened before the engine loaded. It is null once the engine has taken over.
/** @type {{save: State["save"], answers: Prepared["answers"]} | null} */
let early = null;
let hasCalledEngine = false;

/**
 * Runs `open`, and starts the engine afterwards, or as soon as a call needs it. Starting it sooner
 * would make it compete with the first hand for bandwidth.
 * @param {HTMLElement} table Shows the engine's progress.
 * @param {() => Promise<void>} open
 */
export async function connect(table, open) {
  /** @type {Promise<void> | undefined} */
  let started;
  [early, hasCalledEngine, startEngine] = [null, false, () => (started ??= ready(table))];
  await open();
  startEngine();
}

/**
 * Makes a call: from the prepared answers if they have it, or else to the engine.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Parameters<Calls[Name]>} args
 * @returns {Promise<ReturnType<Calls[Name]>>}
 */
export async function ask(name, ...args) {
  const known = early && !args[1] ? lookUp(early.answers, early.save, name, args[0]) : undefined;
  if (early && known !== undefined) {
    early.save = known.save ?? early.save;
    return known;
  }
  hasCalledEngine = true;
  // Drop the prepared answers, so no later move overtakes this call. Labels change no state.
  if (early && name !== "table.label") early.answers = {};
  await startEngine();
  const caughtUp = early && call("table.resume", early.save);
  early = null;
  return (await Promise.all([caughtUp, call(name, ...args)]))[1];
}

/** @param {Prepared | undefined} prepared */
function openEarly(prepared) {
  if (!prepared || hasCalledEngine) return;
  early = { save: prepared.state.save, answers: prepared.answers };
  return prepared.state;
}

// Gives a prepared game a random seed, so that visitors get different later rounds.
/** @param {Prepared | undefined} prepared */
function reseeded(prepared) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  for (const { save } of prepared ? [prepared.state, ...Object.values(prepared.answers)] : [])
    if (save) save.seed = seed;
  return prepared;
}

/** A failed fetch is ignored, as the engine can do the work instead. @param {string} name */
const fetchPrepared = (name) => (hasCalledEngine ? undefined : fetchData(name).catch(() => {}));

/** @param {Record<string, string>} rules */
export async function deal(rules, { players, level } = settings.read()) {
  const usual =
    players === PLAYERS && level === LEVEL && sameRules({ rules }, site.presets[site.opening]);
  const name = `deal-${Math.floor(Math.random() * DEALS)}`;
  const prepared = usual && !early ? await fetchPrepared(name) : undefined;
  return openEarly(reseeded(prepared)) ?? ask("table.new", rules, players, level, null, null);
}

/** @param {string} link */
export async function openLink(link) {
  const byLink = site.pages["first-trick"] === undefined ? {} : await fetchPrepared("guided");
  const prepared = Object.hasOwn(byLink ?? {}, link) ? byLink[link] : undefined;
  return openEarly(reseeded(prepared)) ?? ask("table.open", link);
}

/** @param {State["save"]} save */
export async function resume(save) {
  const state = cachedState(save);
  return openEarly(state && { state, answers: {} }) ?? ask("table.resume", save);
}

/** @type {(save: State["save"]) => State | undefined} */
function cachedState(save) {
  try {
    const { build, state } = JSON.parse(localStorage.getItem(CACHE_KEY) ?? "");
    if (build === BUILD && same(state.save, save)) return state;
  } catch {}
}

// Caches the first state drawn for each save, which is the one that the engine resumes to.
/** @param {State} state */
export function cacheState(state) {
  if (cachedState(state.save)) return;
  const cached = { build: BUILD, state: { ...state, move: null } };
  try {
    localStorage.setItem(CACHE_KEY, JSON.stringify(cached));
  } catch {}
}
