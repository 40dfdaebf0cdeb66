// The teacher's page: takes results in, and keeps them apart from the teacher's own progress.

import { linked, onLink, showLink } from "../common/address.js";
import { button, inputs, make, onActions, part } from "../common/dom.js";
import { ignoreDoubleTaps } from "../common/input.js";
import { download } from "../common/share.js";
import { Stored } from "../common/storage.js";
import { say, series } from "../common/words.js";
import { csv, lessons, table } from "./grid.js";
import { gridOf, isDuplicate } from "./marking.js";
import { quizzes } from "./quizzes.js";
import { isResult, resultsIn } from "./result.js";

/**
 * @typedef {import("./result.js").Result} Result
 * @typedef {{prompt: string, told: string[], codes: Record<string, number>}} Slips
 * @typedef {{text: string | null, where: string, byLine?: boolean}} Source Null text is too large.
 */

const MAX_BYTES = 1_000_000;
const MAX_RESULTS = 1000;

const store = new Stored(
  "results",
  /** @type {{version: number, handed: Result[]}} */ ({ version: 1, handed: [] }),
  ({ handed }) => handed.every(isResult),
);

/** @param {Result} result Gives the reason if it is not added. */
function add(result) {
  const { handed } = store.read();
  if (handed.some((other) => isDuplicate(other, result)))
    return say("script-results-duplicate", { name: result.name });
  if (handed.length >= MAX_RESULTS) return say("script-results-full", { most: MAX_RESULTS });
  store.update((mine) => mine.handed.push(result));
}

/** @param {Source[]} sources */
async function take(sources) {
  const [names, refusals] = [/** @type {string[]} */ ([]), new Set()];
  for (const { text, where: source, byLine } of sources) {
    let any = false;
    for await (const { line, found } of resultsIn(text ?? "")) {
      const where = byLine ? say("script-results-line", { line }) : source;
      any = true;
      if (found === "damaged") refusals.add(say("script-results-damaged", { where }));
      else if (found === "newer") refusals.add(say("script-results-newer", { where }));
      else {
        const refusal = add(found);
        if (refusal) refusals.add(refusal);
        else names.push(found.name);
      }
    }
    if (text === null) refusals.add(say("script-results-large", { where: source }));
    else if (!any) refusals.add(say("script-results-none-in", { where: source }));
  }
  return { names, refusals: [...refusals] };
}

/** @param {(result: Result) => boolean} unwanted */
const remove = (unwanted) =>
  store.update((mine) => {
    mine.handed = mine.handed.filter((each) => !unwanted(each));
  });

/** @type {(grid: import("./marking.js").Grid, known: Map<string, Slips>) => HTMLElement} */
function panel(grid, known) {
  const { title, rows } = grid;
  const count = rows.filter(({ again }) => !again).length;
  const save = () => download(`${title}.csv`, csv(grid), "text/csv");
  const clear = () =>
    confirm(say("script-results-confirm-all", { title })) &&
    remove(({ quiz }) => quiz === rows[0].result.quiz);
  /** @param {import("./marking.js").Row} row */
  const removeOne = ({ result }) =>
    confirm(say("script-results-confirm-one", { name: result.name })) &&
    remove((each) => isDuplicate(each, result));
  return make(
    "div.panel",
    make("div.bar", make("b", title), make("span.count", say("script-results-pupils", { count }))),
    make(
      "div.body",
      ...table(grid, removeOne),
      make(
        "div.buttons",
        button(say("script-results-csv"), save),
        button(say("script-results-clear"), clear, ".quiet"),
      ),
      ...lessons(grid, known),
    ),
  );
}

/** @param {HTMLElement} warning An offline copy marks by the questions as they were when it was saved. */
async function warnIfStale(warning) {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => {});
  if (!registration || !navigator.serviceWorker.controller) return;
  const look = () => {
    if (registration.installing ?? registration.waiting) warning.hidden = false;
  };
  registration.addEventListener("updatefound", look);
  look();
}

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  const [box, picker] = inputs(widget, "textarea, input");
  const listed = quizzes(widget);
  let drawing = 0;

  async function draw() {
    const [mine, { about, details }] = [++drawing, await listed];
    if (mine !== drawing) return;
    const { handed } = store.read();
    const known = await details(
      "slips",
      handed.flatMap(({ answers }) => answers.map(([id]) => id)),
    );
    if (mine !== drawing) return;
    const latestFirst = new Set(handed.toReversed().map(({ quiz }) => quiz));
    const grids = [...latestFirst].map((quiz) =>
      gridOf(
        handed.filter((each) => each.quiz === quiz),
        about,
      ),
    );
    const panels = grids.map((grid) => panel(grid, known));
    part(widget, "class").replaceChildren(
      ...(panels.length ? panels : [make("p", say("script-results-empty"))]),
    );
  }

  /** @param {Source[]} sources Whether nothing in them was refused. */
  async function collect(sources) {
    const { names, refusals } = await take(sources);
    part(widget, "report").replaceChildren(
      names.length
        ? make("div.say.right", say("script-results-added", { names: series(names) }))
        : "",
      ...refusals.map((text) => make("div.say", text)),
    );
    return !refusals.length;
  }

  async function openLink() {
    if (linked("result") === null) return;
    const text = location.hash;
    await collect([{ text, where: say("script-results-link") }]);
    if (text === location.hash) showLink({}); // Or a reload would hand it in again.
  }

  onActions(widget, {
    files: () => picker.click(),
    async add() {
      const { value } = box;
      const where = say("script-results-pasted");
      const text = value.length > MAX_BYTES ? null : value;
      if ((await collect([{ text, where, byLine: true }])) && box.value === value) box.value = "";
    },
  });
  picker.onchange = async () => {
    const read = [...(picker.files ?? [])].map(async (file) => ({
      text: file.size > MAX_BYTES ? null : await file.text(),
      where: file.name,
    }));
    await collect(await Promise.all(read));
    picker.value = "";
  };
  ignoreDoubleTaps(widget);
  warnIfStale(part(widget, "stale"));
  onLink(["result"], openLink);
  await openLink();
  store.watch(draw);
  await draw();
}
