// Draws the states that the engine returns, and animates the moves between them.

import { action, all, announce, inputs, part } from "../../../web/common/dom.js";
import { animateTopPlay, wait } from "../../../web/common/motion.js";
import { settings } from "../games/saves.js";
import { celebrate, passCards, showBanner, showReversal, sweep } from "./animations.js";
import { choices, pick, picked } from "./picking.js";
import { cancelReading } from "./readings.js";
import { sound } from "./sound.js";

/** @import {Motion, TableState as State} from "../../../web/types/calls.js" */

/** @type {Record<string, number>} */
const BEAT_MS = { slow: 1600, normal: 950, fast: 450, instant: 0 };

export const beatMs = () => BEAT_MS[settings.read().pace] ?? BEAT_MS.normal;

// Enables or disables a button with `aria-disabled`, which unlike `disabled` keeps focus.
/** @type {(table: HTMLElement, name: string, on: boolean) => void} */
export function enable(table, name, on) {
  Object.assign(action(table, name), { disabled: false, ariaDisabled: String(!on) });
}

// Draws the felt, the hand and the note, keeping the picked cards and the focus.
/** @type {(table: HTMLElement, state: State) => void} */
export function drawCards(table, state) {
  const kept = picked(table);
  const stops = () => [...choices(table), ...all(table, "[data-do=run]")];
  const focus = stops().findIndex((stop) => stop.matches(":focus"));
  cancelReading(table);
  for (const name of /** @type {const} */ (["felt", "hand", "note"]))
    part(table, name).innerHTML = state[name];
  delete part(table, "note").dataset.refused;
  for (const card of inputs(part(table, "hand"))) card.disabled = state.phase === "ask";
  pick(table, state.picked.length ? state.picked : kept);
  table.dataset.phase = state.phase;
  const next = stops()[focus] ?? choices(table).at(-1) ?? action(table, "main");
  if (focus >= 0) next.focus({ preventScroll: true });
}

/** @type {(table: HTMLElement, html: string) => void} */
export function showRefusal(table, html) {
  const note = part(table, "note");
  [note.innerHTML, note.dataset.refused] = [`<span>${html}</span>`, ""];
  announce(note.textContent);
}

/**
 * Animates the move that led to `state`, and resolves once `state` itself is drawn.
 * @param {HTMLElement} table
 * @param {State} state
 * @param {object} how
 * @param {(state: State) => void} how.draw
 * @param {boolean} how.fresh Whether to unpick the picked cards, as after your own move.
 * @param {() => number} how.beat The time for one move, in milliseconds.
 * @param {() => boolean} how.current False once something newer is being shown.
 */
export async function animateState(table, state, { draw, fresh, beat, current }) {
  const [{ move }, before] = [state, table.dataset.phase];
  const lifted = fresh ? all(table, ".pr-hand :checked + *") : [];
  const held = lifted.map((card) => card.getBoundingClientRect());
  const endsTrickSlowly = move?.laid && beat();
  if (fresh) pick(table, []);
  announce(state.said);
  draw(endsTrickSlowly ? { ...state, felt: move.laid ?? "", phase: "bot", sets: {} } : state);
  if (before && before !== "swap" && beat()) showSwap(table, state, before !== "over");
  if (move) showMove(table, move, beat(), held);
  if (endsTrickSlowly) {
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

/** @type {(table: HTMLElement, move: Motion, beat: number, held: DOMRect[]) => void} */
function showMove(table, { lays, banner, moment }, beat, held) {
  if (lays) animateTopPlay(table, beat * 0.4, held);
  if (banner) showBanner(table, banner);
  if (moment === "president") celebrate(table);
  if (moment === "reversal" && beat) showReversal(table);
  if (beat || held.length) sound(moment || (lays ? "card" : "pass"));
}

// Animates the swap. Once it has `begun`, only the cards given back are left to show.
/** @type {(table: HTMLElement, state: State, begun: boolean) => void} */
function showSwap(table, state, begun) {
  const handovers = state.swap.filter(({ back }) => !begun || (back && state.phase === "swap"));
  passCards(table, handovers);
  if (handovers.length) sound("swap");
}
