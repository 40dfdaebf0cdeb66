// The teacher's results page: takes results in, and shows a panel for each quiz.

import { linked, onLink, showLink } from "../../../web/common/address.js";
import { all, button, inputs, make, onActions, part } from "../../../web/common/dom.js";
import { ignoreDoubleTaps } from "../../../web/common/input.js";
import { say } from "../../../web/common/words.js";
import { quizzes } from "../quizzes.js";
import { collect } from "./collecting.js";
import { usualSeparator } from "./csv.js";
import { resultFilter } from "./filter.js";
import { byQuiz, titleOf } from "./grouping.js";
import { gridOf } from "./marking.js";
import { panel } from "./panel.js";
import { classResults, readResults } from "./store.js";

/** @typedef {{prompt: string, told: string[], codes: Record<string, number>}} QuestionSlips */

const MAX_BYTES = 5_000_000;

/** Warns if a newer site is out, since its questions may differ. @param {HTMLElement} warning */
async function warnIfStale(warning) {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => {});
  if (!registration || !navigator.serviceWorker.controller) return;
  const look = () => {
    if (registration.installing ?? registration.waiting) warning.hidden = false;
  };
  registration.addEventListener("updatefound", look);
  look();
}

/** @type {(holder: HTMLElement, content: (HTMLElement | string)[]) => void} Keeps the focus. */
function replacePanels(holder, content) {
  const focused = all(holder, ".pr-panel").findIndex((each) => each.matches(":focus-within"));
  holder.replaceChildren(...content);
  all(holder, ".pr-panel")[focused]?.focus({ preventScroll: true });
}

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  const [box, picker, separator] = inputs(widget, "textarea, [type=file], [name=separator]");
  const listed = quizzes(widget);
  const filter = resultFilter(part(widget, "view"));
  part(widget, "view").onchange = draw;
  let lastDraw = 0;

  /** @param {number} count */
  function hiddenNote(count) {
    const showAll = () => {
      filter.showAll();
      draw();
    };
    const text = say("script-results-hidden", { count });
    return make("div.say", text, " ", button(say("script-results-show-all"), showAll, ".quiet"));
  }

  async function draw() {
    const [thisDraw, catalogue] = [++lastDraw, await listed];
    if (thisDraw !== lastDraw) return;
    const entries = readResults();
    const asked = entries.flatMap(({ answers }) => answers.map(([id]) => id));
    const slipsById = await catalogue.details("slips", asked);
    if (thisDraw !== lastDraw) return;
    filter.offer(entries);
    separator.value = classResults.read().separator ?? usualSeparator();
    const panels = byQuiz(entries, catalogue.about).flatMap((ofQuiz) => {
      const shown = ofQuiz.filter((entry) => filter.shows(entry));
      if (!shown.length) return [];
      const grid = gridOf(titleOf(ofQuiz, catalogue), shown, catalogue.about);
      const how = { separator: separator.value, partial: shown.length < ofQuiz.length };
      return panel({ ...grid, rows: filter.sorted(grid.rows) }, slipsById, how);
    });
    const hidden = entries.filter((entry) => !filter.shows(entry)).length;
    replacePanels(part(widget, "class"), [
      entries.length ? "" : make("p", say("script-results-empty")),
      hidden ? hiddenNote(hidden) : "",
      ...panels,
    ]);
  }

  /** @param {import("./collecting.js").ResultText[]} sources */
  async function addResults(sources) {
    const outcome = await collect(sources);
    part(widget, "report").replaceChildren(
      outcome.added && make("div.say.right", outcome.added),
      ...outcome.refusals.map((text) => make("div.say", text)),
    );
    return outcome;
  }

  async function openLink() {
    if (linked("result") === null) return;
    const text = location.hash;
    const { lost } = await addResults([{ text, where: say("script-results-link") }]);
    if (!lost && text === location.hash) showLink({}); // Or else a reload would add it again.
  }

  onActions(widget, {
    files: () => picker.click(),
    async add() {
      const { value } = box;
      const where = say("script-results-pasted");
      const text = value.length > MAX_BYTES ? null : value;
      const { refusals } = await addResults([{ text, where, byLine: true }]);
      if (!refusals.length && box.value === value) box.value = "";
    },
  });
  picker.onchange = async () => {
    const read = [...(picker.files ?? [])].map(async (file) => ({
      text: file.size > MAX_BYTES ? null : await file.text(),
      where: file.name,
    }));
    await addResults(await Promise.all(read));
    picker.value = "";
  };
  separator.onchange = () => classResults.assign({ separator: separator.value });
  // Only the window gets this event. Pass it on, so that rows behind "Show more" are printed.
  addEventListener("beforeprint", ({ type }) => {
    for (const more of all(widget, ".pr-more-rows")) more.dispatchEvent(new Event(type));
  });
  ignoreDoubleTaps(widget);
  warnIfStale(part(widget, "stale"));
  onLink(["result"], openLink);
  await openLink();
  classResults.watch(draw);
  await draw();
}
