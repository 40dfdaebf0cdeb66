// Plays a puzzle inside a question: sends each move to the engine, and shows the rivals' replies.

import { action, announce, inputs, make, one, part } from "../../web/common/dom.js";
import { animateTopPlay, wait } from "../../web/common/motion.js";
import { say } from "../../web/common/words.js";
import { call, ready } from "../../web/engine/engine.js";
import { askReading, cancelReading } from "../table/stage/readings.js";

const BEAT_MS = 900;

/** @type {(question: HTMLElement, check: HTMLButtonElement) => import("../quiz/question.js").AnswerKind} */
export default function puzzle(question, check) {
  /** @type {import("../../web/types/calls.js").SavedStart} */
  const start = JSON.parse(one(question, "[data-start]").dataset.start ?? "");
  const [felt, hand] = [part(question, "felt"), part(question, "hand")];
  const result = one(question, ".pr-result");
  const solution = one(question, ".pr-answer");
  const pass = action(question, "pass");
  const opening = { felt: felt.innerHTML, hand: hand.innerHTML, passing: pass.textContent };
  const picked = () => inputs(hand, ":checked").map((card) => card.value);
  const loaded = ready(question);
  /** @type {string[]} */
  let moves = [];
  let busy = false;

  /** @param {{felt: string, hand: string, passing: string | null}} frame */
  function draw(frame) {
    cancelReading(question);
    pass.textContent = frame.passing;
    felt.innerHTML = frame.felt;
    hand.innerHTML = frame.hand;
    check.textContent = say("label-pick");
    check.disabled = true;
  }

  hand.addEventListener("change", async () => {
    check.disabled = !picked().length;
    await loaded;
    check.textContent = await call("puzzle.label", start, moves, picked());
  });

  // Sends a move, asking what a joker means if need be. Returns nothing if that is cancelled.
  /** @param {string[]} cards */
  async function submit(cards) {
    let reply = await call("puzzle.play", start, moves, cards, "");
    while ("question" in reply) {
      const reading = await askReading(question, check, reply.question);
      if (!reading) return;
      reply = await call("puzzle.play", start, moves, cards, reading);
    }
    return reply;
  }

  /** @param {string[]} cards */
  async function play(cards) {
    await loaded;
    const reply = await submit(cards);
    if (!reply) return;
    result.hidden = false;
    if ("refused" in reply) {
      result.innerHTML = reply.refused;
      return void announce(result.textContent);
    }
    const lost = reply.result === "lost";
    const why = lost && reply.why ? `${reply.why} ` : "";
    if (lost) solution.innerHTML = reply.answer;
    else moves = reply.moves;
    const [caption, lines] = [make("span"), make("div.sofar")];
    result.replaceChildren(why, lines, caption);
    pass.focus({ preventScroll: true });
    for (const [index, frame] of reply.frames.entries()) {
      if (index) await wait(BEAT_MS);
      draw(frame);
      animateTopPlay(question);
      caption.textContent = frame.said;
      lines.append(make("span", frame.line));
      announce(frame.said);
    }
    if (reply.result === "on") return void inputs(hand)[0].focus({ preventScroll: true });
    return { right: !lost, said: [why, lines, caption] };
  }

  return {
    reset() {
      moves = [];
      draw(opening);
    },
    async judge(passed) {
      if (busy) return;
      busy = true;
      return play(passed ? [] : picked()).finally(() => (busy = false));
    },
  };
}
