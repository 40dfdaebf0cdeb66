// Puts our search results into Material's search dialog. Material still runs the dialog and its
// keys.

import { fetchData } from "../../web/common/data.js";
import { make, one } from "../../web/common/dom.js";
import { assets, root, site } from "../../web/common/site.js";
import { say } from "../../web/common/words.js";

const dialog = one(document, ".md-search");
const input = /** @type {HTMLInputElement} */ (one(dialog, ".md-search__input"));
const output = one(dialog, ".md-search-result");

// The open dialog's backdrop is far wider than a phone, which would zoom out to fit it. A jump to a
// result would then be measured on that larger screen, and stop short.
/** @type {HTMLElement} */ (dialog.parentElement).style.overflowX = "clip";

// On a phone, Material locks the page and later scrolls it back, which would undo a jump.
dialog.addEventListener("click", ({ target }) => {
  if (!(/** @type {Element} */ (target).closest(".md-search-result__link"))) return;
  document.body.removeAttribute("data-md-scrolllock");
  document.body.style.top = "";
});

if ("words" in dialog.dataset) replaceResults();

/** Shows our list in place of Material's, which is put back if our search fails to load. */
async function replaceResults() {
  const themeResults = [...output.children];
  const status = make("div", { className: "md-search-result__meta pr-found" }, "…");
  const list = make("ol", { className: "md-search-result__list pr-results" });
  Object.assign(status, site.words, { role: "status" });
  output.replaceChildren(status, list);
  try {
    const find = startWorker();
    await Promise.all([fetchData("search").then(find), loadStyles()]);
    /** @param {string} question */
    const show = async (question) => {
      const found = await find(question);
      status.textContent = question
        ? say("script-search-found", { count: found.length })
        : say("script-search-prompt");
      list.replaceChildren(...found.map(resultItem));
      output.parentElement?.scrollTo(0, 0);
    };
    input.addEventListener("input", () => show(input.value));
    input.form?.addEventListener("reset", () => show(""));
    show(input.value);
  } catch (error) {
    console.warn(error);
    output.replaceChildren(...themeResults);
  }
}

/** @returns {(message: unknown) => Promise<any>} Sends a message, and gives the reply. */
function startWorker() {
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
    document.head.append(make("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

/** @param {{address: string, title: string, page: string, snippet: string}} found */
function resultItem({ address, title, page, snippet }) {
  const parts = [make("h2", title), make("p", snippet), make("small", page)];
  const article = make("article", { className: "md-search-result__article md-typeset" }, ...parts);
  const link = make("a", { className: "md-search-result__link" }, article);
  Object.assign(link, { href: new URL(address, root), tabIndex: -1 });
  return make("li", { className: "md-search-result__item" }, link);
}
