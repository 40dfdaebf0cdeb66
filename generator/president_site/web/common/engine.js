// The page's side of the worker that runs the Python engine.

import { action, announce, one } from "./dom.js";
import { assets, root, site } from "./site.js";
import { say } from "./words.js";

/**
 * @typedef {import("../types/calls.js").Calls} Calls
 * @typedef {object} Failure Why the engine did not start.
 * @property {"stalled" | "script" | "unreachable" | "status" | "type" | "cut-off" | "other"} fault
 * @property {string} [file]
 * @property {string | number} [detail]
 */

const STALL_MS = 30_000;
const loading = new EventTarget();

/** @type {Promise<Worker> | undefined} */
let started;

/** @returns {Promise<Worker>} */
function start() {
  started ??= new Promise((resolve, reject) => {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @param {Failure} failure */
    const fail = ({ fault, file = "", detail = "" }) => {
      clearTimeout(watchdog);
      worker.terminate();
      started = undefined;
      reject(new Error(say("script-engine-failed", { fault, file, detail })));
    };
    // Pyodide hangs rather than fails on some faults.
    const watch = () => setTimeout(() => fail({ fault: "stalled" }), STALL_MS);
    let watchdog = watch();
    worker.onerror = () => fail({ fault: "script" });
    worker.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      if (data.failed) return fail(data.failed);
      if (data.ready) {
        dispatchEvent(new Event("pr-engine-ready"));
        return resolve(worker);
      }
      watchdog = watch();
      loading.dispatchEvent(new CustomEvent("progress", { detail: data.progress }));
    };
    worker.postMessage({ ...site.runtime, assets: assets.href, root: root.href });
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
