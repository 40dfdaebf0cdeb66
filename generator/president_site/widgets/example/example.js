// Steps through an example's frames, by buttons, keys or auto-play.

import { action, all, announce, onActions, one } from "../../web/common/dom.js";
import { animateTopPlay } from "../../web/common/motion.js";
import { place } from "../../web/common/place.js";
import { say } from "../../web/common/words.js";

/** Auto-play waits this long, plus the time it takes to read the step. */
const PAUSE_MS = 1200;
const MS_PER_LETTER = 35;

/** @param {HTMLElement} example */
export default function mount(example) {
  const [frames, moves] = [all(example, ".pr-frame"), all(example, "[data-step]")];
  const [auto, list] = [action(example, "auto"), one(example, ".pr-moves > div")];
  const playOn = /** @type {HTMLAnchorElement | undefined} */ (one(example, "[data-play-on]"));
  const last = frames.length - 1;
  const { restored, keep } = place(example.id);
  let [at, timer] = [0, 0];

  /** @param {number} index */
  function draw(index) {
    const focused = document.activeElement;
    at = Math.max(0, Math.min(last, index));
    keep(at);
    for (const [n, frame] of frames.entries()) {
      frame.toggleAttribute("data-now", n === at);
      moves[n].ariaCurrent = n === at ? "step" : null;
    }
    // Not `disabled`, which would drop the keyboard's focus at either end.
    action(example, "back").ariaDisabled = String(at === 0);
    action(example, "next").ariaDisabled = String(at === last);
    list.scrollTop = moves[at].offsetTop - list.clientHeight / 2;
    if (playOn) {
      playOn.hash = frames[at].dataset.link ?? "";
      playOn.style.visibility = playOn.hash ? "" : "hidden";
    }
    // If this step hides the focused element, keep the focus in the example.
    const elsewhere = frames.some((frame, n) => n !== at && frame.contains(focused));
    if (elsewhere || (focused === playOn && !playOn.hash)) example.focus({ preventScroll: true });
  }

  /** @param {number} index */
  function go(index, playing = false) {
    clearTimeout(timer);
    const forward = index === at + 1 && at < last;
    draw(index);
    if (forward) animateTopPlay(frames[at]);
    const said = one(frames[at], "[data-prompt], .pr-say").textContent ?? "";
    announce(said);
    const keepsPlaying =
      playing && at < last && !("asks" in frames[at].dataset) && example.isConnected;
    auto.textContent = keepsPlaying ? say("script-example-pause") : say("example-auto");
    timer = 0;
    if (keepsPlaying) timer = setTimeout(go, PAUSE_MS + said.length * MS_PER_LETTER, at + 1, true);
  }

  onActions(example, {
    back: () => go(at - 1),
    next: () => go(at + 1),
    auto: () => (timer ? go(at) : go(at < last ? at + 1 : 0, true)),
  });
  for (const [n, move] of moves.entries()) move.onclick = () => go(n);
  example.addEventListener("keydown", (event) => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    const isForBrowser = event.altKey || event.metaKey || event.target instanceof HTMLInputElement;
    if (to === undefined || isForBrowser) return;
    event.preventDefault();
    go(to);
  });
  draw(restored ?? 0);
}
