// Stores the practice table's matches and settings.

import { isRecordOf, isText, Stored } from "../../../web/common/storage.js";
import { areRules, isFurther, isSave, replacing } from "./saved-game.js";

/** @import {Messages} from "../../../web/types/messages.js" */
/** @typedef {Messages["script-rivals-style"][0]["level"]} Level The name of a bot. */

/** @import {Save} from "./saved-game.js" */

/**
 * @typedef {object} Matches
 * @property {number} version
 * @property {Save | null} own
 * @property {Record<string, Save>} linked Games opened from links, by link.
 * @property {Save} [unreadable] Your last match, if the engine could not open it.
 * @property {boolean} [untouched] You have not yet moved in your own match.
 * @property {boolean} [ended] Your own match is over.
 * @property {Record<string, string>} [siteRules] The site's rules when you dealt it, or last chose to play on.
 */

const LINKED_GAMES_KEPT = 5;

export const matches = new Stored(
  "match",
  /** @type {Matches} */ ({ version: 1, own: null, linked: {} }),
  ({ own, linked, siteRules }) =>
    (own === null || isSave(own)) &&
    isRecordOf(linked, isSave) &&
    (siteRules === undefined || areRules(siteRules)),
);
matches.salvage = ({ own, linked, siteRules, ...rest }) => ({
  ...rest,
  own: isSave(own) ? own : null,
  linked: Object.fromEntries(Object.entries(linked ?? {}).filter(([, save]) => isSave(save))),
  siteRules: areRules(siteRules) ? siteRules : undefined,
});

/** Whether you have moved in your own match, and it is not over. */
export function isUnderWay({ own, untouched, ended } = matches.read()) {
  return own !== null && !untouched && !ended;
}

/** The last few of `games`, which are oldest first, by link. @param {[string, Save][]} games */
export const newestLinked = (games) => Object.fromEntries(games.slice(-LINKED_GAMES_KEPT));

/**
 * Adds a backup's games to this browser's.
 * @param {Matches} theirs
 * @param {() => boolean} mayReplace Asks the visitor before their match under way is replaced.
 * @returns {number} How many games were imported.
 */
export function mergeMatches(theirs, mayReplace) {
  const { own, linked } = matches.read();
  const offered = theirs.untouched ? null : theirs.own;
  const takesOwn =
    offered &&
    (own?.seed === offered.seed ? isFurther(offered, own) : !isUnderWay() || mayReplace());
  const links = Object.entries(theirs.linked).filter(([link]) => !Object.hasOwn(linked, link));
  matches.update((mine) => {
    const status = { untouched: false, ended: theirs.ended, siteRules: theirs.siteRules };
    if (takesOwn) Object.assign(mine, { own: replacing(offered, mine.own), ...status });
    mine.linked = newestLinked([...links, ...Object.entries(mine.linked)]);
  });
  const kept = matches.read().linked;
  return Number(Boolean(takesOwn)) + links.filter(([link]) => Object.hasOwn(kept, link)).length;
}

export const settings = new Stored(
  "settings",
  {
    version: 1,
    pace: "normal",
    dim: true,
    autoPass: false,
    tracker: false,
    sound: false,
    fourColours: false,
    oneTap: true,
    players: 4,
    level: "steady",
  },
  ({ pace, players, level }) => isText(pace) && Number.isInteger(players) && isText(level),
);
