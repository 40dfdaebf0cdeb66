import { inputs, make, onActions, one } from "../common/dom.js";
import { download } from "../common/share.js";
import { data } from "../common/site.js";
import { progress, standing } from "./progress.js";

const MAX_IMPORT_BYTES = 2_000_000;

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  const { questions, titles, links } = await data("questions");
  const [picker] = inputs(widget);

  /** @param {string} [message] */
  function draw(message) {
    const known = standing();
    /** @type {(asked: [string, any][], state: "seen" | "right" | "toReview") => number} */
    const count = (asked, state) =>
      asked.filter(([id, { stamp }]) => known(id, stamp)[state]).length;
    const every = Object.entries(questions);
    const total = `${count(every, "right")} of ${every.length} right, and ${count(every, "toReview")} to review.`;
    const rows = Object.entries(titles).flatMap(([topic, title]) => {
      const asked = every.filter(([, each]) => each.topic === topic);
      const right = count(asked, "right");
      const tally = count(asked, "seen") ? `${right} of ${asked.length}` : "not tried";
      const name = Object.assign(make("span", title), links[topic] && { innerHTML: links[topic] });
      const bar = Object.assign(make("progress"), {
        max: asked.length || 1,
        value: right,
        ariaLabel: title,
      });
      return asked.length ? [make("div", name, bar, make("small", tally))] : [];
    });
    one(widget, ".pr-mastery").replaceChildren(make("p", total), ...rows);
    Object.assign(one(widget, ".pr-say"), { textContent: message, hidden: !message });
  }

  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const found = file.size > MAX_IMPORT_BYTES ? "damaged" : progress.parse(await file.text());
    picker.value = "";
    if (found === "newer")
      return draw("That file is from a newer version of this site. Nothing was changed.");
    if (found === "damaged")
      return draw("That is not a progress file from this site. Nothing was changed.");
    progress.update((mine) => {
      mine.answers = { ...mine.answers, ...found.answers };
      mine.slips = { ...mine.slips, ...found.slips };
    });
    draw("Imported, and added to the progress that was here.");
  };

  onActions(widget, {
    export: () => download("president-progress.json", JSON.stringify(progress.read())),
    import: () => picker.click(),
    reset() {
      if (!confirm("Forget every answer you have given on this site?")) return;
      progress.update((mine) => Object.assign(mine, { answers: {}, slips: {} }));
      draw("Your progress has been reset.");
    },
  });
  draw();
}
