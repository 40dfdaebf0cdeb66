// Marks each lesson on the path with the learner's score, and highlights the one to do next.

import { all, one } from "../../web/common/dom.js";
import { say } from "../../web/common/words.js";
import { progress, questionStatus } from "../quiz/progress.js";

/** @param {HTMLElement} path */
export default function mount(path) {
  function draw() {
    const known = questionStatus();
    const stops = all(path, ".pr-stop").map((stop) => {
      const stamps = Object.entries(JSON.parse(stop.dataset.questions ?? ""));
      const answers = stamps.map(([id, stamp]) => known(id, stamp));
      const [seen, right] = [answers.filter((it) => it.seen), answers.filter((it) => it.right)];
      return { stop, asked: answers.length, seen: seen.length, right: right.length };
    });
    const next = stops.find((it) => it.seen < it.asked) ?? stops.find((it) => it.right < it.asked);
    for (const { stop, asked, seen, right } of stops) {
      let tally = seen
        ? say("script-score", { right, asked })
        : say("course-lesson-size", { count: asked });
      if (right === asked) tally = say("script-path-done");
      else if (seen < asked && stop === next?.stop)
        tally = stops[0].seen ? say("script-path-continue") : say("script-path-start");
      one(stop, ".pr-tally").textContent = tally;
      stop.dataset.state = right === asked ? "done" : stop === next?.stop ? "next" : "";
    }
  }
  progress.watch(draw);
  draw();
}
