// How each kind of game that an address can name is found in storage, saved and first opened.

import { linked } from "../../../web/common/address.js";
import { place } from "../../../web/common/place.js";
import { site } from "../../../web/common/site.js";
import { say } from "../../../web/common/words.js";
import { day, hasBegun } from "../../record/calendar.js";
import { dailyOf, keepDaily, pastMatchOf } from "../../record/store.js";
import { ask, openLink, resume } from "./answers.js";
import { matches, newestLinked } from "./saves.js";

/** @import {TableState as State} from "../../../web/types/calls.js" */
/** @import {Save} from "./saved-game.js" */

/**
 * @typedef {object} GameSource
 * @property {(key: string) => Save | undefined | false} find
 * @property {(key: string, save: Save) => void} keep
 * @property {(key: string) => Promise<State>} open
 * @typedef {"game" | "daily" | "past" | "try"} GameKind
 * @typedef {{kind: GameKind, key: string}} GameRef
 */

/** @type {(saves: Record<string, Save>, key: string) => Save | false} */
const ownValue = (saves, key) => Object.hasOwn(saves, key) && saves[key];

/** @type {Record<GameKind, GameSource>} */
export const SOURCES = {
  game: {
    find: (link) => ownValue(matches.read().linked, link),
    keep: (link, save) =>
      matches.update((mine) => {
        const others = Object.entries(mine.linked).filter(([key]) => key !== link);
        mine.linked = newestLinked([...others, [link, save]]);
      }),
    open: openLink,
  },
  daily: {
    find: (date) => dailyOf(date)?.save,
    keep: keepDaily,
    open: (date) => ask("table.daily", site.presets[site.opening].rules, date),
  },
  past: {
    find: (seed) => pastMatchOf(seed)?.save,
    keep() {},
    open: () => Promise.reject(new Error(say("script-table-past-gone"))),
  },
  try: {
    find: (link) => ownValue(place("try").earlier ?? {}, link),
    keep: (link, save) => place("try").keep({ [link]: save }),
    open: openLink,
  },
};

// The game that the address names. A daily deal with a bad or future date is today's.
/** @returns {GameRef | null} */
export function inAddress() {
  const kind = /** @type {const} */ (["game", "daily", "past"]).find((it) => linked(it) !== null);
  if (!kind) return null;
  const key = linked(kind) ?? "";
  if (kind !== "daily") return { kind, key };
  // A chat program may have added a full stop or a bracket.
  const date = key.slice(0, day().length);
  return { kind, key: hasBegun(date) || dailyOf(date) ? date : day() };
}

/**
 * Resumes a saved game. If it was imported and can't be opened, resumes the one that it replaced.
 * @type {(save: Save, note: (problem: unknown) => void) => Promise<State>}
 */
export const reopen = (save, note) =>
  resume(save).catch((error) => {
    if (!save.replaces) throw error;
    note(say("script-table-import-undone"));
    return resume(save.replaces);
  });

/**
 * Resumes a game, or else opens it for the first time. `&anew` restarts a linked game or a try.
 * @type {(named: GameRef, note: (problem: unknown) => undefined) => Promise<State>}
 */
export async function openGame({ kind, key }, note) {
  const anew = linked("anew") !== null && (kind === "game" || kind === "try");
  const save = !anew && SOURCES[kind].find(key);
  if (save && kind === "past") return reopen(save, note);
  return (save && (await reopen(save, note).catch(note))) || SOURCES[kind].open(key);
}
