// The notice that says which game is on the table, if not your own, with buttons to leave it.

import { button } from "../../../web/common/dom.js";
import { root, site } from "../../../web/common/site.js";
import { say } from "../../../web/common/words.js";
import { dateInWords, day } from "../../record/calendar.js";
import { dailyNews, isPlayed, shareDaily } from "../../record/daily.js";
import { dailyOf, pastMatchOf } from "../../record/store.js";
import { matches } from "./saves.js";

/** @type {(label: string, run: () => unknown) => HTMLElement} */
export const offer = (label, run) => button(label, run, ".quiet");

/** @type {(label: string, address: string | URL) => HTMLElement} */
const leave = (label, address) => offer(label, () => location.assign(address));

/**
 * @param {import("./sources.js").GameRef | null} named
 * @param {boolean} isTry Whether this is another try at a move of that game.
 * @param {boolean} isGuided
 * @param {() => unknown} again Restarts the game.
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
  return [...(named.kind === "past" ? pastMatch(named.key) : dailyDeal(named.key)), own];
}

/** @param {string} seed */
function pastMatch(seed) {
  const match = pastMatchOf(seed);
  const count = (match?.save.later.length ?? 0) + 1;
  const isShortened = match && count < match.places.length;
  const { record } = site.pages;
  return [
    say("script-table-past"),
    " ",
    isShortened ? `${say("script-table-past-shortened", { count })} ` : "",
    record === undefined ? "" : leave(say("script-table-to-record"), new URL(record, root)),
  ];
}

/** @param {string} date */
function dailyDeal(date) {
  const [isToday, played] = [date === day(), isPlayed(date)];
  const sentences = [
    isToday ? say("script-table-daily") : say("script-table-daily-of", { date: dateInWords(date) }),
    played && dailyNews(date),
    played && isToday && say("script-daily-first-try"),
    !played && dailyOf(date)?.late && say("script-daily-late"),
  ];
  return [
    `${sentences.filter(Boolean).join(" ")} `,
    played ? offer(say("record-share-daily"), () => shareDaily(date)) : "",
    isToday || isPlayed(day()) ? "" : leave(say("record-play-daily"), "#daily=today"),
  ];
}
