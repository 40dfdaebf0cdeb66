// Material's search box, once it is in use. Material keeps the dialog and its keys.

import { fetched } from "../../web/common/data.js";
import { make, one } from "../../web/common/dom.js";
import { assets, root, site } from "../../web/common/site.js";
import { say } from "../../web/common/words.js";

const dialog = one(document, ".md-search");
const input = /** @type {HTMLInputElement} */ (one(dialog, ".md-search__input"));
const output = one(dialog, ".md-search-result");

// The open dialog's backdrop is far wider than a phone, which would zoom out to fit it. A jump to a
// result would then be measured on that larger screen, and stop short.
/** @type {HTMLElement} */ (dialog.parentElement).style.overflowX = "clip";

// On a phone, Material pins the page behind the dialog, and later scrolls back to where it was.
dialog.addEventListener("click", ({ target }) => {
  if (!(/** @type {Element} */ (target).closest(".md-search-result__link"))) return;
  document.body.removeAttribute("data-md-scrolllock");
  document.body.style.top = "";
});

if ("words" in dialog.dataset) takeOver();

/** Material goes on filling its own list, out of the page, and gets it back if ours won't load. */
async function takeOver() {
  const theirs = [...output.children];
  const status = themed("div", "md-search-result__meta pr-found", "…");
  const list = themed("ol", "md-search-result__list pr-results");
  Object.assign(status, site.words, { role: "status" });
  output.replaceChildren(status, list);
  try {
    const find = inWorker();
    await Promise.all([fetched("search").then(find), loadStyles()]);
    /** @param {string} question */
    const show = async (question) => {
      const found = await find(question);
      status.textContent = question
        ? say("script-search-found", { count: found.length })
        : say("script-search-prompt");
      list.replaceChildren(...found.map(result));
      output.parentElement?.scrollTo(0, 0);
    };
    input.addEventListener("input", () => show(input.value));
    input.form?.addEventListener("reset", () => show(""));
    show(input.value);
  } catch (error) {
    console.warn(error);
    output.replaceChildren(...theirs);
  }
}

/** @returns {(message: unknown) => Promise<any>} Rejects if the worker fails. */
function inWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url));
  const failure = new Promise((resolve) => worker.addEventListener("error", resolve));
  return (message) =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => (data instanceof Error ? reject : resolve)(data);
      failure.then(reject);
      worker.postMessage(message, [port2]);
    });
}

function loadStyles() {
  const href = new URL("styles/search.css", assets);
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(make("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}

/** @param {{address: string, title: string, page: string, snippet: string}} found */
function result({ address, title, page, snippet }) {
  const parts = [make("h2", title), make("p", snippet), make("small", page)];
  const article = themed("article", "md-search-result__article md-typeset", ...parts);
  const link = themed("a", "md-search-result__link", article);
  Object.assign(link, { href: new URL(address, root), tabIndex: -1 });
  return themed("li", "md-search-result__item", link);
}

/** @type {(tag: string, className: string, ...children: (string | Node)[]) => HTMLElement} */
function themed(tag, className, ...children) {
  return Object.assign(make(tag, ...children), { className });
}
