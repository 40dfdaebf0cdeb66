// Each widget is a custom element, so it comes to life however its page was reached.
// Its code is fetched only when one appears.
import { offerReload } from "./common/dom.js";
import { assets, shelf, site } from "./common/site.js";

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

/** Lets the keyboard scroll those tables and code blocks that are too wide for the page. */
function markScrollers() {
  for (const box of document.querySelectorAll(".md-typeset__scrollwrap, .md-typeset pre > code")) {
    const scrolls = box.scrollWidth > box.clientWidth;
    if (!scrolls) box.removeAttribute("tabindex");
    else if (!box.hasAttribute("tabindex")) box.setAttribute("tabindex", "0");
  }
}
new ResizeObserver(markScrollers).observe(document.body);
// The theme wraps each table late, and on a touch screen it takes `tabindex` off code again.
new MutationObserver(markScrollers).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["tabindex"],
});

if (site.pages.editor) import("./rules/chip.js").catch(offerReload);
if (matchMedia("(display-mode: standalone)").matches)
  import("../widgets/backup/installed.js").catch(offerReload);
if (site.offline && "serviceWorker" in navigator) import("./common/offline.js").catch(offerReload);
