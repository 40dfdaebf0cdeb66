// Describes and shares a daily deal's result, and the streak.

import { copy } from "../../web/common/share.js";
import { root, site } from "../../web/common/site.js";
import { say } from "../../web/common/words.js";
import { day } from "./calendar.js";
import { playerRecord } from "./store.js";

/** @type {Record<string, string>} */
const SQUARES = { g: "🟩", l: "🟨", m: "🟥" };

/** @param {string} date */
export const isPlayed = (date) => date in playerRecord.read().days;

/** The dates of the current run of daily deals, newest first. Today's may still be unplayed. */
function streak() {
  const { days } = playerRecord.read();
  const dates = [];
  let ago = isPlayed(day()) ? 0 : 1;
  while (day(ago) in days && !days[day(ago)].late) dates.push(day(ago++));
  return dates;
}

// Describes a day's result (or introduces the deal, if it is unplayed), and then the streak.
/** @param {string} date */
export function dailyNews(date = day()) {
  const [result, count] = [playerRecord.read().days[date], streak().length];
  const sentences = [
    result ? resultInWords(result) : say("script-daily-intro"),
    (count || !result) && say("script-daily-streak", { count }),
    count && !isPlayed(day()) && say("script-daily-keep-streak"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {import("./store.js").Day} result */
function resultInWords({ place, players, helped, dealt }) {
  const [whole, fraction] = dealt.toFixed(1).split(".");
  const facts = { place, players, dealt: say("decimal", { whole, fraction }) };
  return say("script-daily-result", { ...facts, helped: helped ? "yes" : "no" });
}

// Copies a day's result for sharing, with a coloured square for each choice and no cards. The link
// holds the date, so that a friend gets the same deal tomorrow, or in another time zone.
/** @param {string} date */
export function shareDaily(date) {
  const [{ place, players, helped, marks }, dates] = [playerRecord.read().days[date], streak()];
  const lines = [
    say("script-daily-shared", { day: date, place, players, helped: helped ? "yes" : "no" }),
    [...marks].map((mark) => SQUARES[mark]).join(""),
    dates[0] === date ? say("script-daily-streak", { count: dates.length }) : "",
    new URL(`${site.pages.table}#daily=${date}`, root).href,
  ];
  return copy(Promise.resolve(lines.filter(Boolean).join("\n")), "result");
}
