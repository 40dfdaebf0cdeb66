// The page's side of the worker that runs the Python engine.

import { action, announce, causeOf, one } from "./dom.js";
import { assets, root, site } from "./site.js";
import { say } from "./words.js";

/** @typedef {import("../types/calls.js").Calls} Calls */

const STALL_MS = 30_000;
const loading = new EventTarget();

/** @type {Promise<Worker> | undefined} */
let started;

/** @returns {Promise<Worker>} */
function start() {
  started ??= new Promise((resolve, reject) => {
    const url = new URL("worker.js", import.meta.url).href;
    const worker = new Worker(url, { type: "module" });
    /** @param {string | Promise<string>} cause */
    const fail = async (cause) => {
      clearTimeout(watchdog);
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      const message = say("script-engine-failed", { cause: await cause });
      started = undefined;
      reject(new Error(message));
    };
    // Pyodide hangs rather than fails on some faults.
    const watch = () => setTimeout(() => fail(say("script-engine-stalled")), STALL_MS);
    let watchdog = watch();
    // The event doesn't say why. If the script can be fetched and looks right, it didn't parse.
    worker.onerror = () => fail(causeOf({ fault: "damaged", url, suspects: [url] }));
    worker.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      if (data.failed) return fail(causeOf(data.failed));
      if (data.ready) {
        dispatchEvent(new Event("pr-engine-ready"));
        return resolve(worker);
      }
      watchdog = watch();
      loading.dispatchEvent(new CustomEvent("progress", { detail: data.progress }));
    };
    worker.postMessage({ ...site.runtime, data: site.data, assets: assets.href, root: root.href });
  });
  return started;
}

/**
 * Resolves once the engine is up, showing progress in `widget` and a retry after each failure.
 * @param {HTMLElement} widget
 */
export async function ready(widget) {
  const box = one(widget, ".pr-loading");
  const [message, bar, retry] = [
    one(box, "[data-message]"),
    one(box, "progress"),
    action(box, "retry"),
  ];
  /** @param {Event} event */
  const show = (event) => bar.setAttribute("value", /** @type {CustomEvent} */ (event).detail);
  loading.addEventListener("progress", show);
  for (;;) {
    message.textContent = say("frame-loading");
    [box.hidden, bar.hidden, retry.hidden] = [false, false, true];
    try {
      await start();
      break;
    } catch (error) {
      message.textContent = /** @type {Error} */ (error).message;
      announce(message.textContent);
      [bar.hidden, retry.hidden] = [true, false];
      await new Promise((resolve) => retry.addEventListener("click", resolve, { once: true }));
    }
  }
  loading.removeEventListener("progress", show);
  box.hidden = true;
}

/**
 * @template {keyof Calls} Name
 * @param {Name} name One of `president_site.live.api.CALLS`, as in "table.play".
 * @param {Parameters<Calls[Name]>} args
 * @returns {Promise<ReturnType<Calls[Name]>>} Rejects with the engine's own words if it refuses.
 */
export async function call(name, ...args) {
  const worker = await start();
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ name, args: JSON.stringify(args) }, [port2]);
  const reply = JSON.parse(
    await new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    }),
  );
  port1.close();
  if ("crash" in reply) throw new Error(say("script-engine-crashed", { detail: reply.crash }));
  if ("error" in reply) throw new Error(reply.error);
  return reply.value;
}
