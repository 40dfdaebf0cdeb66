import { all, one } from "../common/dom.js";
import { progress, standing } from "./progress.js";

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
      let tally = seen ? `${right} of ${asked} right` : `${asked} question${asked > 1 ? "s" : ""}`;
      if (right === asked) tally = "✓ Done";
      else if (seen < asked && stop === next?.stop)
        tally = stops[0].seen ? "Go on here" : "Start here";
      one(stop, ".pr-tally").textContent = tally;
      stop.dataset.state = right === asked ? "done" : stop === next?.stop ? "next" : "";
    }
  }
  progress.watch(draw);
  draw();
}
