// Draws the cards that the engine hands over, at a pace that the eye can follow.

import { action, all, announce, inputs, part } from "../../../web/common/dom.js";
import { lay } from "../../../web/common/motion.js";
import { settings } from "../games/saves.js";
import { celebrate, reverse, shout, swap, sweep } from "./moments.js";
import { choices, pick, picked } from "./picking.js";
import { dropReading } from "./readings.js";
import { sound } from "./sound.js";

/** @typedef {import("../../../web/types/calls.js").TableState} State */

/** @type {Record<string, number>} */
const BEAT_MS = { slow: 1600, normal: 950, fast: 450, instant: 0 };

export const beatMs = () => BEAT_MS[settings.read().pace] ?? BEAT_MS.normal;

/** @param {number} ms */
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @type {(table: HTMLElement, name: string, on: boolean) => void} Unlike `disabled`, this keeps focus. */
export function enable(table, name, on) {
  Object.assign(action(table, name), { disabled: false, ariaDisabled: String(!on) });
}

/** @type {(table: HTMLElement, state: State) => void} Picks and focus stay where they were. */
export function drawCards(table, state) {
  const kept = picked(table);
  const stops = () => [...choices(table), ...all(table, "[data-do=run]")];
  const focus = stops().findIndex((stop) => stop.matches(":focus"));
  dropReading(table);
  for (const name of /** @type {const} */ (["felt", "hand", "note"]))
    part(table, name).innerHTML = state[name];
  delete part(table, "note").dataset.refused;
  for (const card of inputs(part(table, "hand"))) card.disabled = state.phase === "ask";
  pick(table, state.picked.length ? state.picked : kept);
  table.dataset.phase = state.phase;
  if (focus >= 0)
    (stops()[focus] ?? choices(table).at(-1) ?? action(table, "main")).focus({
      preventScroll: true,
    });
}

/** @type {(table: HTMLElement, html: string) => void} */
export function refuse(table, html) {
  const note = part(table, "note");
  [note.innerHTML, note.dataset.refused] = [`<span>${html}</span>`, ""];
  announce(note.textContent);
}

/**
 * Shows what has just happened, and resolves once `state` itself is drawn.
 * @param {HTMLElement} table
 * @param {State} state
 * @param {object} how
 * @param {(state: State) => void} how.draw
 * @param {boolean} how.fresh Drops the picked cards, which are the ones laid if it was your move.
 * @param {() => number} how.beat
 * @param {() => boolean} how.current False once something newer is being shown.
 */
export async function perform(table, state, { draw, fresh, beat, current }) {
  const [{ move }, before] = [state, table.dataset.phase];
  const lifted = fresh ? all(table, ".pr-hand :checked + *") : [];
  const held = lifted.map((card) => card.getBoundingClientRect());
  const lingers = move?.laid && beat();
  if (fresh) pick(table, []);
  announce(state.said);
  draw(lingers ? { ...state, felt: move.laid ?? "", phase: "bot", sets: {} } : state);
  if (before && before !== "swap" && beat()) showSwap(table, state, before !== "over");
  if (move) showMove(table, move, beat(), held);
  if (lingers) {
    await wait(beat() * 1.5);
    if (!current()) return;
    sweep(table, move.leader, beat() * 0.4);
    if (beat()) sound("sweep");
    await wait(beat() * 0.4);
    if (!current()) return;
    draw(state);
  }
  if (move && state.won) celebrate(table);
}

/** @type {(table: HTMLElement, move: import("../../../web/types/calls.js").Motion, beat: number, held: DOMRect[]) => void} */
function showMove(table, { lays, banner, moment }, beat, held) {
  if (lays) lay(table, beat * 0.4, held);
  if (banner) shout(table, banner);
  if (moment === "president") celebrate(table);
  if (moment === "reversal" && beat) reverse(table);
  if (beat || held.length) sound(moment || (lays ? "card" : "pass"));
}

/** @type {(table: HTMLElement, state: State, begun: boolean) => void} `begun` is after your own part. */
function showSwap(table, state, begun) {
  const handovers = state.swap.filter(({ back }) => !begun || (back && state.phase === "swap"));
  swap(table, handovers);
  if (handovers.length) sound("swap");
}
