// Dates for the daily deal, as text such as 2027-01-31. A day starts at the visitor's midnight.

import { site } from "../../web/common/site.js";

/** The offset of UTC+14, the first time zone to reach each date. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;
const CHECK_EVERY_MS = 5000;

/** @param {number} time */
const utcDate = (time) => new Date(time).toISOString().slice(0, 10);

/** The visitor's date `ago` days before `now`. */
export function day(ago = 0, now = new Date()) {
  return utcDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - ago));
}

/** @param {string} text */
export const isDate = (text) =>
  /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && utcDate(Date.parse(text) || 0) === text;

// Whether a date has begun in any time zone: a friend's today may be your tomorrow.
/** @param {string} date */
export const hasBegun = (date) => isDate(date) && date <= utcDate(Date.now() + EARLIEST_ZONE_MS);

/** @param {string} date */
export const dateInWords = (date) =>
  new Date(date).toLocaleDateString(site.words.lang, { dateStyle: "medium", timeZone: "UTC" });

/**
 * Calls `changed` when the date changes under an open page. One timer set for midnight would miss
 * a device that sleeps or changes its time zone.
 * @param {() => unknown} changed
 */
export function onNewDay(changed) {
  let known = day();
  function check() {
    if (known === day()) return;
    known = day();
    changed();
  }
  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", check);
}
