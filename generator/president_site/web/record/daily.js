// The daily deal. Its day is the visitor's own, from midnight to midnight.

import { copy } from "../common/share.js";
import { root, site } from "../common/site.js";
import { say } from "../common/words.js";
import { playerRecord } from "./store.js";

/** @type {Record<string, string>} */
const SQUARES = { g: "🟩", l: "🟨", m: "🟥" };

/** The date some days ago, as in 2027-01-31. */
export function day(ago = 0, now = new Date()) {
  const utc = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - ago);
  return new Date(utc).toISOString().slice(0, 10);
}

/** It lasts until a whole day is missed. */
function streak() {
  const { days } = playerRecord.read();
  const from = day() in days ? 0 : 1;
  let count = 0;
  while (day(from + count) in days) count += 1;
  return count;
}

/** @param {string} date The result of that day's deal, or else what it is, and the streak. */
export function dailyNews(date = day()) {
  const result = playerRecord.read().days[date];
  const count = streak();
  const run = say("script-daily-streak", { count });
  if (!result) return `${say("script-daily-intro")} ${run}`;
  const { place, players, helped, dealt } = result;
  const [whole, fraction] = dealt.toFixed(1).split(".");
  const worth = say("decimal", { whole, fraction });
  const told = say("script-daily-result", {
    place,
    players,
    helped: helped ? "yes" : "no",
    dealt: worth,
  });
  return count ? `${told} ${run}` : told;
}

/** @param {string} date A square for each choice gives no card away. */
export function shareDaily(date = day()) {
  const { place, players, helped, marks } = playerRecord.read().days[date];
  const lines = [
    say("script-daily-shared", { day: date, place, players, helped: helped ? "yes" : "no" }),
    [...marks].map((mark) => SQUARES[mark]).join(""),
    streak() ? say("script-daily-streak", { count: streak() }) : "",
    new URL(`${site.pages.table}#daily=today`, root).href,
  ];
  return copy(Promise.resolve(lines.filter(Boolean).join("\n")), "result");
}
