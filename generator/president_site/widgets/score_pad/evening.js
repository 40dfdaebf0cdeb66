// The edits to an evening: tap, undo, correct, join and leave. The engine does the scoring.

/** @import {PadRound} from "../../web/types/calls.js" */

/**
 * @typedef {{step: "correction" | "deletion", at: number, before: PadRound[]}} Amendment
 * @typedef {import("../../web/types/calls.js").Evening & {amended?: Amendment}} Evening
 *   `amended` lets Undo take back the correction or deletion of a round, until play goes on.
 * @typedef {"playing" | "resting" | "left"} Presence
 */

/** @type {(players: number[], player: number) => number[]} */
const without = (players, player) => players.filter((each) => each !== player);

/** @type {(players: number[]) => PadRound} */
export const emptyRound = (players) => ({ players, out: [], fouled: [], places: [] });

/** @param {Evening} evening */
export const latest = ({ rounds }) => rounds[rounds.length - 1];

// Whether the round has places, or only one player is left.
/** @type {(round: PadRound) => boolean} */
export const isOver = ({ players, out, places }) =>
  places.length > 0 || out.length >= players.length - 1;

/** @type {(evening: Evening) => boolean} Whether any player has been marked as out. */
export const isBegun = ({ rounds }) => rounds.some(({ out }) => out.length);

/** @type {(evening: Evening, player: number) => Presence} */
export const presenceOf = ({ resting, left }, player) =>
  (left.includes(player) && "left") || (resting.includes(player) && "resting") || "playing";

/** @type {(evening: Evening) => number[]} Who will be dealt into the next round. */
export const present = (evening) =>
  [...evening.names.keys()].filter((player) => presenceOf(evening, player) === "playing");

// Marks a player as out. A second tap undoes that.
/** @type {(round: PadRound, player: number, fouled: boolean) => void} */
export function tap(round, player, fouled) {
  if (isOver(round) || !round.players.includes(player)) return;
  if (round.out.includes(player)) return takeBack(round, player);
  round.out.push(player);
  if (fouled) round.fouled.push(player);
}

/** @type {(round: PadRound, player: number) => void} */
function takeBack(round, player) {
  round.out = without(round.out, player);
  round.fouled = without(round.fouled, player);
  round.places = [];
  delete round.stale;
}

/** @type {(round: PadRound) => boolean} Undoes the last tap, and returns whether there was one. */
export function undoTap(round) {
  const player = round.out.at(-1);
  if (player !== undefined) takeBack(round, player);
  return player !== undefined;
}

/** @type {(evening: Evening) => void} Undoes an amendment, or else a tap, or else Next round. */
export function undo(evening) {
  if (evening.amended) evening.rounds = evening.amended.before;
  else if (!undoTap(latest(evening)) && evening.rounds.length > 1) evening.rounds.pop();
  delete evening.amended;
}

/**
 * Describes what Undo would take back, or returns null.
 * @param {Evening} evening
 * @returns {{step: Amendment["step"] | "round" | "tap" | "start", round: number, name: string} | null}
 */
export function undoable({ names, rounds, amended }) {
  if (amended) return { step: amended.step, round: amended.at + 1, name: "" };
  const round = rounds.length;
  const { out, stale } = rounds[round - 1];
  // A stale round's taps no longer give its places, so it must be tapped again from the start.
  if (stale) return { step: "round", round, name: "" };
  if (out.length) return { step: "tap", round, name: names[out[out.length - 1]] };
  return round > 1 ? { step: "start", round, name: "" } : null;
}

/** @param {Evening} evening */
export function nextRound(evening) {
  if (isOver(latest(evening))) evening.rounds.push(emptyRound(present(evening)));
}

/** @type {(evening: Evening, at: number, round?: PadRound) => void} Replaces or deletes a round. */
export function amend(evening, at, round) {
  evening.amended = { step: round ? "correction" : "deletion", at, before: [...evening.rounds] };
  evening.rounds.splice(at, 1, ...(round ? [round] : []));
  if (!evening.rounds.length) evening.rounds.push(emptyRound(present(evening)));
}

/** @type {(round: PadRound, player: number, plays: boolean) => void} */
export function dealIn(round, player, plays) {
  takeBack(round, player);
  const others = without(round.players, player);
  round.players = plays ? [...others, player].sort((a, b) => a - b) : others;
}

/**
 * Sets whether a player takes part: from this round, or from the next if they have finished it.
 * @type {(evening: Evening, player: number, presence: Presence, hasPlace?: boolean) => void}
 */
export function setPresence(evening, player, presence, hasPlace = false) {
  evening.resting = without(evening.resting, player);
  evening.left = without(evening.left, player);
  if (presence !== "playing") evening[presence].push(player);
  const round = latest(evening);
  if (!isOver(round) && !hasPlace && !round.out.includes(player))
    dealIn(round, player, presence === "playing");
}

/** @type {(evening: Evening, name: string, neighbour: number, presence: Presence) => void} */
export function join(evening, name, neighbour, presence) {
  const player = evening.names.push(name) - 1;
  evening.seats.splice(evening.seats.indexOf(neighbour) + 1, 0, player);
  setPresence(evening, player, presence);
}
