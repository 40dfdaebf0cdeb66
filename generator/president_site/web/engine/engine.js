// Starts the web worker that runs the Python engine, and sends it calls.

import { action, announce, one } from "../common/dom.js";
import { explain } from "../common/faults.js";
import { root } from "../common/site.js";
import { say } from "../common/words.js";
import { python } from "./runtime.js";

/** @import {Calls} from "../types/calls.js" */

const WORKER = new URL("worker.js", import.meta.url).href;
const STALL_MS = 30_000;
const loading = new EventTarget();

/** @type {Promise<Worker> | undefined} */
let started;

/** @returns {Promise<Worker>} A new worker, once the engine in it is up. */
function launch() {
  return new Promise((resolve, reject) => {
    const worker = new Worker(WORKER, { type: "module" });
    const { port1, port2 } = new MessageChannel();
    const finish = () => {
      clearTimeout(watchdog);
      port1.onmessage = worker.onerror = null;
      port1.close();
    };
    /** @param {string | Promise<string>} cause */
    const fail = async (cause) => {
      finish();
      worker.terminate();
      reject(new Error(say("script-engine-failed", { cause: await cause })));
    };
    // Pyodide hangs rather than fails on some faults.
    const startWatchdog = () => setTimeout(() => fail(say("script-engine-stalled")), STALL_MS);
    let watchdog = startWatchdog();
    // The event doesn't say why. If the script can be fetched and looks right, it didn't parse.
    worker.onerror = () => fail(explain({ fault: "damaged", url: WORKER, suspects: [WORKER] }));
    port1.onmessage = ({ data }) => {
      if (data.failed) return fail(explain(data.failed));
      if (data.ready) {
        finish();
        dispatchEvent(new Event("pr-engine-ready"));
        return resolve(worker);
      }
      clearTimeout(watchdog);
      watchdog = startWatchdog();
      loading.dispatchEvent(new CustomEvent("progress", { detail: data.progress }));
    };
    worker.postMessage({ python, root: root.href }, [port2]);
  });
}

/** Returns the page's one worker. After a failure, the next call launches another. */
function start() {
  started ??= launch().catch((error) => {
    started = undefined;
    throw error;
  });
  return started;
}

/**
 * Resolves once the engine is up, showing progress in `widget` and a retry after each failure.
 * @param {HTMLElement} widget
 */
export async function ready(widget) {
  const box = one(widget, ".pr-loading");
  const [message, bar] = [one(box, "[data-message]"), one(box, "progress")];
  const retry = action(box, "retry");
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
 * @param {Name} name A widget and one of its `CALLS`, as in "table.play".
 * @param {Parameters<Calls[Name]>} args
 * @returns {Promise<ReturnType<Calls[Name]>>} Rejects with a message fit to show the visitor.
 */
export async function call(name, ...args) {
  const worker = await start();
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ name, args: JSON.stringify(args) }, [port2]);
  const { data } = await new Promise((onmessage) => Object.assign(port1, { onmessage }));
  const reply = JSON.parse(data);
  port1.close();
  if ("crash" in reply) throw new Error(say("script-engine-crashed", { detail: reply.crash }));
  if ("error" in reply) throw new Error(reply.error);
  return reply.value;
}
