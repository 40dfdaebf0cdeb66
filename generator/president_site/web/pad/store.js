// The evening as it is kept, and each thing that can be done to it.

import { Stored } from "../common/storage.js";
import { chosen, house, storable } from "../house/rules.js";

/**
 * @typedef {import("../types/calls.js").Evening} Evening
 * @typedef {import("../types/calls.js").PadRound} Round
 * @typedef {object} Pad
 * @property {number} version
 * @property {Evening | null} evening
 * @property {Evening | null} previous What a new pad, or a change of rules, last replaced.
 * @property {import("../common/site.js").NamedRules | null} siteRules When rules were last picked.
 */

/** @param {any} rules */
const areRules = (rules) => house.isSound({ chosen: rules, saved: [] });

/** @param {Evening} evening */
const isEvening = ({ names, rules, rounds }) =>
  names.every((name) => typeof name === "string") &&
  rules &&
  areRules(rules) &&
  rounds.length > 0 &&
  rounds.every(({ out, fouled, places }) =>
    [...out, ...fouled, ...places].every((player) => Number.isInteger(player) && player in names),
  );

export const pad = new Stored(
  "pad",
  /** @type {Pad} */ ({ version: 1, evening: null, previous: null, siteRules: null }),
  ({ evening, previous, siteRules }) =>
    areRules(siteRules) && [evening, previous].every((each) => !each || isEvening(each)),
);

/** @returns {Round} */
export const emptyRound = () => ({ out: [], fouled: [], places: [] });

/** @param {Evening} evening */
export const latest = ({ rounds }) => rounds[rounds.length - 1];

/** @param {Evening} evening The engine may end a round sooner, but none needs more taps. */
export const isRoundOver = (evening) =>
  latest(evening).places.length > 0 || latest(evening).out.length >= evening.names.length - 1;

/** @param {Evening} evening How many have been tapped, in whole or in part. */
export const roundsBegun = ({ rounds }) => rounds.filter(({ out }) => out.length).length;

/** @param {(evening: Evening) => unknown} change */
export const edit = (change) => pad.update(({ evening }) => evening && change(evening));

/** @type {(evening: Evening, keepsOld: boolean) => void} */
export function replace(evening, keepsOld) {
  pad.update((now) => {
    if (keepsOld && now.evening && roundsBegun(now.evening)) now.previous = now.evening;
    Object.assign(now, { evening, siteRules: storable(chosen()) });
  });
}

/** The two change places, so that this can be undone too. */
export function restore() {
  pad.update((now) => Object.assign(now, { evening: now.previous, previous: now.evening }));
}

/** @type {(evening: Evening, player: number, fouled: boolean) => void} A second tap takes it back. */
export function tap(evening, player, fouled) {
  const round = latest(evening);
  if (isRoundOver(evening)) return;
  if (round.out.includes(player)) return takeBack(round, player);
  round.out.push(player);
  if (fouled) round.fouled.push(player);
}

/** @type {(round: Round, player: number) => void} */
function takeBack(round, player) {
  round.out = round.out.filter((each) => each !== player);
  round.fouled = round.fouled.filter((each) => each !== player);
  round.places = [];
}

/** @param {Evening} evening */
export function nextRound(evening) {
  if (isRoundOver(evening)) evening.rounds.push(emptyRound());
}

/** @param {Evening} evening Takes back the last tap, or else the step to this round. */
export function undo(evening) {
  const player = latest(evening).out.at(-1);
  if (player !== undefined) takeBack(latest(evening), player);
  else if (evening.rounds.length > 1) evening.rounds.pop();
}

/** @param {Evening} evening */
export function undoRound(evening) {
  evening.rounds = [
    ...evening.rounds.slice(0, Math.max(0, roundsBegun(evening) - 1)),
    emptyRound(),
  ];
}
