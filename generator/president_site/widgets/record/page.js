// The `::record` block: the daily deal, the rating, usual mistakes and past matches.

import { action, all, link, make, onActions, one, part } from "../../web/common/dom.js";
import { root, site } from "../../web/common/site.js";
import { say, series } from "../../web/common/words.js";
import { titleOfRules } from "../../web/rules/rules.js";
import { matches } from "../table/games/saves.js";
import { dateInWords, day, isDate, onNewDay } from "./calendar.js";
import { dailyNews, isPlayed, shareDaily } from "./daily.js";
import { dueMistakes } from "./mistakes.js";
import { graph, ratings, SETTLED } from "./rating.js";
import { dailyOf, forgetRecord, playerRecord } from "./store.js";

/** @import {Level} from "../table/games/saves.js" */

/** The usual mistakes come from this many latest rounds, so that a mended habit drops out. */
const RECENT = 30;
const PLACES_LISTED = 12;

/** @param {HTMLElement} widget */
export default function mount(widget) {
  function draw() {
    const played = isPlayed(day());
    part(widget, "daily").textContent = dailyNews();
    const play = dailyOf(day()) ? say("script-record-resume-daily") : say("record-play-daily");
    Object.assign(part(widget, "play") ?? {}, { hidden: played, textContent: play });
    action(widget, "share").hidden = part(widget, "squares").hidden = !played;
    part(widget, "rating").replaceChildren(...rating());
    drawMistakes(widget);
    part(widget, "matches").replaceChildren(...pastMatches());
  }
  onActions(widget, {
    share: () => (isPlayed(day()) ? shareDaily(day()) : draw()),
    forget() {
      if (!confirm(say("script-record-confirm-forget"))) return;
      const { own, linked } = matches.read();
      forgetRecord([own, ...Object.values(linked)].flatMap((save) => save?.seed ?? []));
    },
  });
  playerRecord.watch(draw);
  onNewDay(draw);
  draw();
}

function rating() {
  const values = ratings();
  const [count, first, last] = [values.length - 1, values[0], values[values.length - 1]];
  if (!count) return [make("small", say("script-record-unrated"))];
  const settling = count < SETTLED ? say("script-record-settling", { count: SETTLED }) : "";
  return [
    make("b.score", String(last)),
    graph(values, say("script-record-chart", { first, last })),
    make("small", say("script-record-rated", { count }), " ", settling),
  ];
}

/** @param {HTMLElement} widget */
function drawMistakes(widget) {
  const recent = playerRecord.read().rounds.slice(-RECENT);
  const lessons = recent.flatMap((round) => round.lessons);
  const rows = all(widget, "[data-lesson]")
    .map((row) => ({ row, value: lessons.filter((each) => each === row.dataset.lesson).length }))
    .sort((a, b) => b.value - a.value);
  for (const { row, value } of rows) {
    row.hidden = !value;
    Object.assign(one(row, "progress"), { max: rows[0].value || 1, value });
    one(row, "b").textContent = String(value);
    row.parentElement?.append(row);
  }
  part(widget, "mistakes").textContent = lessons.length
    ? say("script-record-mistakes", { count: recent.length })
    : say("script-record-no-mistakes");
  part(widget, "train").hidden = !dueMistakes().length;
}

// A match's date: for a daily deal the one in its seed, or else that of its last round.
/** @param {import("./store.js").Match} match */
function dateOf({ at, save, daily }) {
  const dealtFor = String(save.seed).replace(/(\d\d)(\d\d)$/, "-$1-$2");
  return daily && isDate(dealtFor) ? dealtFor : day(0, new Date(at));
}

function pastMatches() {
  const rows = playerRecord.read().matches.map((match) => {
    const [{ places, save, daily }, date] = [match, dateInWords(dateOf(match))];
    const came = places.slice(-PLACES_LISTED).map((place) => say("scores-place", { place }));
    if (places.length > came.length) came.unshift("…");
    const row = link("", new URL(`${site.pages.table}#past=${save.seed}`, root), ".stop");
    if (site.pages.table === undefined) row.removeAttribute("href");
    const rules = titleOfRules(save.start);
    const level = /** @type {Level} */ (save.level);
    const told = say("script-record-match", { date, level, places: series(came) });
    const title = daily ? say("script-record-daily", { rules }) : rules;
    row.append(make("span", make("b", title), make("small", told)));
    return row;
  });
  return rows.length ? rows.toReversed() : [make("small", say("script-record-no-matches"))];
}
