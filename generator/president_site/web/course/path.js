import { all, one } from "../common/dom.js";
import { standing } from "./progress.js";

/** @param {HTMLElement} path */
export default function mount(path) {
  function draw() {
    const known = standing();
    const stops = all(path, ".pr-stop").map((stop) => {
      const stamps = Object.entries(JSON.parse(stop.dataset.questions ?? ""));
      const answers = stamps.map(([id, stamp]) => known(id, stamp));
      const [seen, right] = [answers.filter((it) => it.seen), answers.filter((it) => it.right)];
      return { stop, asked: answers.length, seen: seen.length, right: right.length };
    });
    const next = stops.find((it) => it.seen < it.asked) ?? stops.find((it) => it.right < it.asked);
    for (const { stop, asked, seen, right } of stops) {
      const tally = one(stop, ".pr-tally");
      stop.dataset.state = right === asked ? "done" : stop === next?.stop ? "next" : "";
      if (seen === asked)
        tally.textContent = right === asked ? "✓ Done" : `${right} of ${asked} right`;
      else if (stop === next?.stop) tally.textContent = stops[0].seen ? "Go on here" : "Start here";
    }
  }
  // The back button can restore the page without running it again.
  addEventListener("pageshow", draw);
  draw();
}
