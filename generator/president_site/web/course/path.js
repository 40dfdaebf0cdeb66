import { all, one } from "../shared/dom.js";
import { standing } from "./progress.js";

/** @param {HTMLElement} path */
export default function mount(path) {
  function draw() {
    const known = standing();
    let nextFound = false;
    for (const stop of all(path, ".pr-stop")) {
      const answers = Object.entries(JSON.parse(stop.dataset.questions ?? "")).map(([id, stamp]) =>
        known(id, stamp),
      );
      const done = answers.every(({ seen }) => seen);
      /** @type {boolean} */
      const next = !done && !nextFound;
      nextFound ||= next;
      stop.dataset.state = done ? "done" : next ? "next" : "";
      const score = `${answers.filter(({ right }) => right).length} of ${answers.length} right`;
      const first = stop === path.firstElementChild && !answers.some(({ seen }) => seen);
      if (done || next)
        one(stop, ".pr-tally").textContent = done
          ? `✓ ${score}`
          : first
            ? "Start here"
            : "Go on here";
    }
  }
  // The back button can restore the page without running it again.
  addEventListener("pageshow", draw);
  draw();
}
