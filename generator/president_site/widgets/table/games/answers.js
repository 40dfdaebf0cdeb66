// Where the table's answers come from. Until the engine is up, a game may open from what the build
// prepared or from how it last looked. The engine then takes over from that game's save.

import { fetched } from "../../../web/common/data.js";
import { root, site } from "../../../web/common/site.js";
import { call, ready } from "../../../web/engine/engine.js";
import { sameRules } from "../../../web/rules/rules.js";
import { lookUp } from "./book.js";
import { settings } from "./saves.js";

/**
 * @typedef {import("../../../web/types/calls.js").Calls} Calls
 * @typedef {import("./book.js").Book} Book
 * @typedef {import("./book.js").State} State
 */

const [DEALS, PLAYERS, LEVEL] = [6, 4, "steady"];
/** A cache, and no format: it holds worded markup, and serves only the build that made it. */
const SCENE = `president-scene:${root.pathname}`;
const BUILD = `${site.runtime?.engine} ${site.data}`;

/** @type {() => Promise<unknown>} */
let engineUp;
/** @type {{save: State["save"], answers: Book["answers"]} | null} A game that it hasn't heard of. */
let ahead = null;
let hasAsked = false;

/**
 * The engine starts once the cards are shown, or are found to need it, so that they have the line.
 * @param {HTMLElement} table Shows its progress.
 * @param {() => Promise<void>} open
 */
export async function connect(table, open) {
  /** @type {Promise<void> | undefined} */
  let started;
  [ahead, hasAsked, engineUp] = [null, false, () => (started ??= ready(table))];
  await open();
  engineUp();
}

/**
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Parameters<Calls[Name]>} args
 * @returns {Promise<ReturnType<Calls[Name]>>}
 */
export async function ask(name, ...args) {
  const known = ahead && !args[1] ? lookUp(ahead.answers, ahead.save, name, args[0]) : undefined;
  if (ahead && known !== undefined) {
    ahead.save = known.save ?? ahead.save;
    return known;
  }
  hasAsked = true;
  // No later move may overtake this call, unless all it asks for is a button's name.
  if (ahead && name !== "table.label") ahead.answers = {};
  await engineUp();
  const caughtUp = ahead && call("table.resume", ahead.save);
  ahead = null;
  return (await Promise.all([caughtUp, call(name, ...args)]))[1];
}

/** @param {Book | undefined} book */
function openEarly(book) {
  if (!book || hasAsked) return;
  ahead = { save: book.state.save, answers: book.answers };
  return book.state;
}

/** @param {Book | undefined} book Each visitor's later rounds are their own. */
function reseeded(book) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  for (const { save } of book ? [book.state, ...Object.values(book.answers)] : [])
    if (save) save.seed = seed;
  return book;
}

/** @param {string} name If it can't be had, the engine will do the work. */
const prepared = (name) => (hasAsked ? undefined : fetched(name).catch(() => {}));

/** @param {Record<string, string>} rules */
export async function deal(rules, { players, level } = settings.read()) {
  const usual =
    players === PLAYERS && level === LEVEL && sameRules({ rules }, site.presets[site.opening]);
  const name = `deal-${Math.floor(Math.random() * DEALS)}`;
  const book = usual && !ahead ? await prepared(name) : undefined;
  return openEarly(reseeded(book)) ?? ask("table.new", rules, players, level, null, null);
}

/** @param {string} link */
export async function openLink(link) {
  const books = site.pages["first-trick"] === undefined ? {} : await prepared("guided");
  const book = Object.hasOwn(books ?? {}, link) ? books[link] : undefined;
  return openEarly(reseeded(book)) ?? ask("table.open", link);
}

/** @param {State["save"]} save */
export async function resume(save) {
  const state = lastScene(save);
  return openEarly(state && { state, answers: {} }) ?? ask("table.resume", save);
}

/** @type {(save: State["save"]) => State | undefined} */
function lastScene(save) {
  try {
    const { build, state } = JSON.parse(localStorage.getItem(SCENE) ?? "");
    if (build === BUILD && JSON.stringify(state.save) === JSON.stringify(save)) return state;
  } catch {}
}

/** @param {State} state The first look of each save is kept, as that is where the engine resumes. */
export function rememberScene(state) {
  if (lastScene(state.save)) return;
  try {
    localStorage.setItem(SCENE, JSON.stringify({ build: BUILD, state: { ...state, move: null } }));
  } catch {}
}
