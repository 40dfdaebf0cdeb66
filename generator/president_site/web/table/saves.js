import { isRecordOf, Stored } from "../common/storage.js";

/**
 * @typedef {import("../types/calls.js").Save} Save
 * @typedef {object} Matches
 * @property {number} version
 * @property {Save | null} own
 * @property {Record<string, Save>} linked Kept apart, so that a link never costs you your own match.
 * @property {boolean} [untouched] You have not yet moved in your own match.
 * @property {boolean} [ended] Your own match is over.
 * @property {Record<string, string>} [siteRules] The site's rules when you dealt it, or last chose to play on.
 */

const LINKED_GAMES_KEPT = 5;

export const matches = new Stored(
  "match",
  /** @type {Matches} */ ({ version: 1, own: null, linked: {} }),
  ({ own, linked }) =>
    typeof own === "object" && isRecordOf(linked, (save) => typeof save === "object"),
);

/** @param {[string, Save][]} games Oldest first. */
export const keepLinked = (games) => Object.fromEntries(games.slice(-LINKED_GAMES_KEPT));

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
  ({ pace, players, level }) =>
    typeof pace === "string" && Number.isInteger(players) && typeof level === "string",
);
