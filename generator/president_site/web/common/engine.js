// The page's side of the worker that runs the Python engine.

import { action, announce, causeOf, one } from "./dom.js";
import { archivesOf, python } from "./runtime.js";
import { root } from "./site.js";
import { say } from "./words.js";

/** @typedef {import("../types/calls.js").Calls} Calls */

const WORKER = new URL("worker.js", import.meta.url).href;
const STALL_MS = 30_000;
const loading = new EventTarget();

/** @type {Record<string, string>} Which tool a widget starts with, if not the one of its name. */
const FIRST_TOOL = {
  question: "puzzle",
  worksheets: "house",
  puzzles: "training",
  rulebook: "house",
  drills: "house",
  compare: "house",
};

/** @type {Promise<Worker> | undefined} */
let started;

/** @type {Map<string, Promise<void>>} Those under way, by tool. */
const loads = new Map();

/** @type {Set<string>} */
const loaded = new Set();

/** @type {HTMLElement[]} The widgets' boxes for progress and failure. */
let boxes = [];

/** @type {HTMLElement | undefined} The box that the calls are waiting on. */
let awaited;

/** @type {Promise<unknown>} Calls are sent in turn, even if one must wait for its tool. */
let queue = Promise.resolve();

/** @type {(worker: Worker, tool: string) => Promise<void>} */
function load(worker, tool) {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    const finish = () => {
      clearTimeout(watchdog);
      port1.onmessage = worker.onerror = null;
      port1.close();
    };
    /** @param {string | Promise<string>} cause */
    const fail = async (cause) => {
      finish();
      // A worker that is up may hold a match, and can try again as it is.
      if (!loaded.size) worker.terminate();
      reject(new Error(say("script-engine-failed", { cause: await cause })));
    };
    // Pyodide hangs rather than fails on some faults.
    const watch = () => setTimeout(() => fail(say("script-engine-stalled")), STALL_MS);
    let watchdog = watch();
    // The event doesn't say why. If the script can be fetched and looks right, it didn't parse.
    worker.onerror = () => fail(causeOf({ fault: "damaged", url: WORKER, suspects: [WORKER] }));
    port1.onmessage = ({ data }) => {
      if (data.failed) return fail(causeOf(data.failed));
      if (data.ready) {
        finish();
        loaded.add(tool);
        return resolve();
      }
      clearTimeout(watchdog);
      watchdog = watch();
      loading.dispatchEvent(new CustomEvent("progress", { detail: data.progress }));
    };
    worker.postMessage({ tool, archives: archivesOf(tool), python, root: root.href }, [port2]);
  });
}

/** @type {(tool: string) => Promise<Worker>} The first tool to be asked for comes with Python. */
function start(tool) {
  started ??= (async () => {
    const worker = new Worker(WORKER, { type: "module" });
    await load(worker, tool);
    dispatchEvent(new Event("pr-engine-ready"));
    return worker;
  })().catch((error) => {
    started = undefined;
    throw error;
  });
  return started;
}

/** @param {string} tool */
async function equip(tool) {
  const worker = await start(tool);
  if (loaded.has(tool)) return;
  if (!loads.has(tool))
    loads.set(
      tool,
      load(worker, tool).finally(() => loads.delete(tool)),
    );
  await loads.get(tool);
}

/** @type {(tool: string, box: HTMLElement) => Promise<void>} Offers a retry after each failure. */
async function equipInView(tool, box) {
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
      await equip(tool);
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
 * Resolves once the engine is up, showing progress in `widget` and a retry after each failure.
 * @param {HTMLElement} widget
 */
export async function ready(widget) {
  const [box, name] = [one(widget, ".pr-loading"), widget.localName.replace("pr-", "")];
  boxes = boxes.filter((each) => each.isConnected);
  // With instant navigation, a call may be waiting for a retry on a page that is gone.
  if (awaited?.isConnected === false) [queue, awaited] = [Promise.resolve(), undefined];
  if (!boxes.includes(box)) boxes.push(box);
  await equipInView(FIRST_TOOL[name] ?? name, box);
}

/** @param {string} tool With nowhere to offer a retry, the call fails, and the next one retries. */
async function equipForCall(tool) {
  if (loaded.has(tool)) return;
  awaited = boxes.find((box) => box.parentElement?.offsetParent);
  await (awaited ? equipInView(tool, awaited) : equip(tool));
  awaited = undefined;
}

/**
 * @template {keyof Calls} Name
 * @param {Name} name One of `president_site.live.api.CALLS`, as in "table.play".
 * @param {Parameters<Calls[Name]>} args
 * @returns {Promise<ReturnType<Calls[Name]>>} Rejects with the engine's own words if it refuses.
 */
export async function call(name, ...args) {
  const [tool] = name.split(".");
  const worker = await start(tool);
  const { port1, port2 } = new MessageChannel();
  const sent = queue
    .then(() => equipForCall(tool))
    .then(() => worker.postMessage({ name, args: JSON.stringify(args) }, [port2]));
  queue = sent.catch(() => {});
  await sent;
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
