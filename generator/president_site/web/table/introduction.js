// Says what game is on the table, unless it is your own match, and offers the ways out of it.

import { button } from "../common/dom.js";
import { root, site } from "../common/site.js";
import { say } from "../common/words.js";
import { dailyNews, shareDaily } from "../record/daily.js";
import { playerRecord } from "../record/store.js";
import { matches } from "./saves.js";

/** @type {(label: string, run: () => unknown) => HTMLElement} */
export const offer = (label, run) => button(label, run, ".quiet");

/** @type {(label: string, address: string | URL) => HTMLElement} */
const leave = (label, address) => offer(label, () => location.assign(address));

/**
 * @param {import("./shelves.js").Named | null} named
 * @param {boolean} isTry Whether this is another try at a move of that game.
 * @param {boolean} isGuided
 * @param {() => unknown} again Begins it afresh.
 * @returns {(string | Node)[]}
 */
export function introduction(named, isTry, isGuided, again) {
  const restart = offer(say("script-table-restart"), again);
  if (isTry) {
    const back = leave(say("script-table-to-review"), named ? `#${named.kind}=${named.key}` : "#");
    return [say("script-table-another-try"), " ", restart, back];
  }
  if (!named) return [];
  const hasOwn = matches.read().own;
  const own = leave(hasOwn ? say("script-table-to-own") : say("script-table-deal-own"), "#");
  if (isGuided) return [say("script-guide-round"), " ", restart, own];
  if (named.kind === "game") return [say("script-table-linked"), " ", restart, own];
  if (named.kind === "past") {
    const { record } = site.pages;
    const back =
      record === undefined ? "" : leave(say("script-table-to-record"), new URL(record, root));
    return [say("script-table-past"), " ", back, own];
  }
  if (!(named.key in playerRecord.read().days)) return [say("script-table-daily"), " ", own];
  const share = offer(say("record-share-daily"), () => shareDaily(named.key));
  return [dailyNews(named.key), " ", say("script-daily-first-try"), " ", share, own];
}
