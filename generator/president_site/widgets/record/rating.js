// The player's rating, which is a running average of the performance in each rated round, and its
// history as an SVG line chart.

import { playerRecord } from "./store.js";

const START = 1000;
/** The starting rating weighs as much as this many rounds. */
const START_WEIGHT = 5;
/** A new round's weight never falls below one in this many. */
export const SETTLED = 40;

/** The rating at the start, and after each rated round. @returns {number[]} */
export function ratings() {
  const found = [START];
  let rating = START;
  for (const { performance } of playerRecord.read().rounds) {
    if (performance === null) continue;
    rating += (performance - rating) / Math.min(found.length + START_WEIGHT, SETTLED);
    found.push(Math.round(rating));
  }
  return found;
}

const [WIDTH, HEIGHT, LEFT, EDGE] = [320, 120, 36, 10];
const STEP = 100;

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => Element} */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** `values` must hold at least two numbers. @type {(values: number[], label: string) => Element} */
export function graph(values, label) {
  const low = Math.floor(Math.min(...values) / STEP) * STEP;
  const high = Math.max(low + STEP, Math.ceil(Math.max(...values) / STEP) * STEP);
  /** @param {number} value */
  const y = (value) => EDGE + ((high - value) * (HEIGHT - 2 * EDGE)) / (high - low);
  const across = (WIDTH - LEFT - EDGE) / (values.length - 1);
  const points = values.map((value, index) => [LEFT + index * across, y(value)]);
  const [cx, cy] = points[points.length - 1];
  const grid = [low, (low + high) / 2, high].flatMap((value) => [
    shape("line", { x1: LEFT, x2: WIDTH - EDGE, y1: y(value), y2: y(value) }),
    shape("text", { x: 0, y: y(value) + 4 }, String(value)),
  ]);
  return shape(
    "svg",
    { class: "pr-chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...grid,
    shape("polyline", { points: points.join(" ") }),
    shape("circle", { cx, cy, r: 4 }),
  );
}
