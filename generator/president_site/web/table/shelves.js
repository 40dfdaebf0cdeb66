// Where each kind of game that an address can name is kept, and how it is first opened.

import { call } from "../common/engine.js";
import { place } from "../common/place.js";
import { site } from "../common/site.js";
import { say } from "../common/words.js";
import { kept } from "../record/store.js";
import { keepLinked, matches } from "./saves.js";

/**
 * @typedef {import("../types/calls.js").Save} Save
 * @typedef {import("../types/calls.js").TableState} State
 * @typedef {object} Shelf
 * @property {(key: string) => Save | undefined | false} find
 * @property {(key: string, save: Save) => void} keep
 * @property {(key: string) => Promise<State>} open
 * @typedef {"game" | "daily" | "past" | "try"} Kind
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
    open: (link) => call("table.open", link),
  },
  daily: {
    find(day) {
      const { daily } = kept.read();
      return daily?.day === day && daily.save;
    },
    keep: (day, save) => kept.update((mine) => Object.assign(mine, { daily: { day, save } })),
    open: (day) => call("table.daily", site.presets[site.opening].rules, day),
  },
  past: {
    find: (seed) => kept.read().matches.find(({ save }) => String(save.seed) === seed)?.save,
    keep() {},
    open: () => Promise.reject(new Error(say("script-table-past-gone"))),
  },
  try: {
    find: (link) => under(place("try").earlier ?? {}, link),
    keep: (link, save) => place("try").keep({ [link]: save }),
    open: (link) => call("table.open", link),
  },
};
