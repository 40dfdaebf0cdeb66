// Each widget is a custom element, so it comes to life however its page was reached.
// Its code is fetched only when one appears.
import { offerReload } from "./common/dom.js";
import { assets, shelf, site } from "./common/site.js";
// Asked for now, rather than a round trip later by dom.js.
import "./common/words.js";

for (const [tag, script] of Object.entries(site.elements)) {
  customElements.define(
    tag,
    class extends HTMLElement {
      mounted = false;

      async connectedCallback() {
        if (this.mounted) return;
        this.mounted = true;
        const widget = await import(new URL(script, assets).href).catch(offerReload);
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
    import("../widgets/search/box.js").catch(offerReload);
}
addEventListener("focusin", search);
search();

// The theme announces each page, as its instant navigation swaps them in place.
Reflect.get(window, "document$")?.subscribe(() => {
  if (document.querySelector(".md-typeset :is(table:not([class]), pre > code)"))
    import("./common/wide-content.js").catch(offerReload);
});

if (site.pages.editor) import("./rules/chip.js").catch(offerReload);
if (matchMedia("(display-mode: standalone)").matches)
  import("../widgets/backup/installed.js").catch(offerReload);
if (site.offline && "serviceWorker" in navigator) import("./common/offline.js").catch(offerReload);
