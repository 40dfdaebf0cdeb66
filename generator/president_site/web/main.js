// Each widget is a custom element, so it comes to life however its page was reached.
// Its code is fetched only when one appears.
import { offerReload } from "./common/dom.js";
import { shelf, site } from "./common/site.js";
// Asked for now, rather than a round trip later by dom.js.
import "./common/words.js";

/** @type {Record<string, () => Promise<{default: (element: HTMLElement) => unknown}>>} */
const widgets = {
  question: () => import("./course/question.js"),
  quiz: () => import("./course/quiz.js"),
  example: () => import("./course/example.js"),
  mix: () => import("./course/mix.js"),
  path: () => import("./course/path.js"),
  progress: () => import("./course/mastery.js"),
  picker: () => import("./course/picker.js"),
  record: () => import("./record/page.js"),
  next: () => import("./record/next.js"),
  training: () => import("./train/training.js"),
  puzzles: () => import("./train/puzzles.js"),
  backup: () => import("./backup/backup.js"),
  table: () => import("./table/table.js"),
  "first-trick": () => import("./table/first-trick.js"),
  editor: () => import("./house/editor.js"),
  interview: () => import("./house/interview.js"),
  rulebook: () => import("./house/rulebook.js"),
  sheet: () => import("./house/sheet.js"),
  drills: () => import("./house/drills.js"),
  worksheets: () => import("./class/worksheets.js"),
  class: () => import("./class/page.js"),
  compare: () => import("./house/compare.js"),
  referee: () => import("./house/referee.js"),
  pad: () => import("./pad/pad.js"),
};

for (const [name, load] of Object.entries(widgets)) {
  customElements.define(
    `pr-${name}`,
    class extends HTMLElement {
      mounted = false;

      async connectedCallback() {
        if (this.mounted) return;
        this.mounted = true;
        const widget = await load().catch(offerReload);
        if (!widget) return;
        // A script that was cut off may still parse.
        if (!widget.default) return offerReload(new Error());
        await widget.default(this);
        this.dataset.ready = "";
      }
    },
  );
}

// The table's choice of deck holds on every page.
try {
  const { fourColours } = JSON.parse(localStorage[`${shelf}settings`]);
  document.documentElement.toggleAttribute("data-pr-four-colours", fourColours === true);
} catch {}

function search() {
  // Zensical's dialog has no such input, and is left alone.
  if (document.querySelector(".md-search:focus-within .md-search__input"))
    import("./search/box.js").catch(offerReload);
}
addEventListener("focusin", search);
search();

// The theme announces each page, as its instant navigation swaps them in place.
Reflect.get(window, "document$")?.subscribe(() => {
  if (document.querySelector(".md-typeset :is(table:not([class]), pre > code)"))
    import("./common/wide-content.js").catch(offerReload);
});

if (site.pages.editor) import("./house/chip.js").catch(offerReload);
if (matchMedia("(display-mode: standalone)").matches)
  import("./backup/installed.js").catch(offerReload);
if (site.offline && "serviceWorker" in navigator) import("./common/offline.js").catch(offerReload);
