// Where each kind of game that an address can name is kept, and how it is first opened.

import { linked } from "../common/address.js";
import { place } from "../common/place.js";
import { site } from "../common/site.js";
import { say } from "../common/words.js";
import { day } from "../record/daily.js";
import { playerRecord } from "../record/store.js";
import { ask, openLink, resume } from "./answers.js";
import { keepLinked, matches } from "./saves.js";

/**
 * @typedef {import("../types/calls.js").Save} Save
 * @typedef {import("../types/calls.js").TableState} State
 * @typedef {object} Shelf
 * @property {(key: string) => Save | undefined | false} find
 * @property {(key: string, save: Save) => void} keep
 * @property {(key: string) => Promise<State>} open
 * @typedef {"game" | "daily" | "past" | "try"} Kind
 * @typedef {{kind: Kind, key: string}} Named
 */

/** @type {(saves: Record<string, Save>, key: string) => Save | false} */
const under = (saves, key) => Object.hasOwn(saves, key) && saves[key];

/** @type {Record<Kind, Shelf>} */
export const SHELVES = {
  game: {
    find: (link) => under(matches.read().linked, link),
    keep: (link, save) =>
      matches.update((mine) => {
        const others = Object.entries(mine.linked).filter(([key]) => key !== link);
        mine.linked = keepLinked([...others, [link, save]]);
      }),
    open: (link) => openLink(link),
  },
  daily: {
    find(date) {
      const { daily } = playerRecord.read();
      return daily?.day === date && daily.save;
    },
    keep: (date, save) =>
      playerRecord.update((mine) => Object.assign(mine, { daily: { day: date, save } })),
    open: (date) => ask("table.daily", site.presets[site.opening].rules, date),
  },
  past: {
    find: (seed) =>
      playerRecord.read().matches.find(({ save }) => String(save.seed) === seed)?.save,
    keep() {},
    open: () => Promise.reject(new Error(say("script-table-past-gone"))),
  },
  try: {
    find: (link) => under(place("try").earlier ?? {}, link),
    keep: (link, save) => place("try").keep({ [link]: save }),
    open: (link) => openLink(link),
  },
};

/** @returns {Named | null} A daily deal is today's, unless that of an earlier day is under way. */
export function inAddress() {
  const kind = /** @type {const} */ (["game", "daily", "past"]).find((it) => linked(it) !== null);
  const key = (kind && linked(kind)) ?? "";
  const isOpen = SHELVES.daily.find(key) && !(key in playerRecord.read().days);
  return kind ? { kind, key: kind === "daily" && !isOpen ? day() : key } : null;
}

/** @param {Named | null} named Only a game from a link can be begun afresh. */
export async function fromShelf(named) {
  if (!named) return;
  const { kind, key } = named;
  const anew = linked("anew") !== null && (kind === "game" || kind === "try");
  const save = !anew && SHELVES[kind].find(key);
  return save ? resume(save) : SHELVES[kind].open(key);
}
