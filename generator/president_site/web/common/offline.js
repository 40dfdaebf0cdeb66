// The page's side of the offline copy: registers `sw.js`, offers updates and reports failures.

import { button, make, toast } from "./dom.js";
import { explain } from "./faults.js";
import { wait } from "./motion.js";
import { root } from "./site.js";
import { say } from "./words.js";

const WARNED_KEY = `president:${root.pathname}:unsaved`;
const RETRY_MS = 1000;

const workers = navigator.serviceWorker;
const script = new URL("sw.js", root).href;
/** Null while a translation is still served by the original language's service worker. */
const ourWorker = () => (workers.controller?.scriptURL === script ? workers.controller : null);

/** Asks the service worker to add Pyodide to the offline copy. */
export async function keepRuntime() {
  const { active } = await workers.ready;
  if (active?.scriptURL !== script && !ourWorker())
    await new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  (ourWorker() ?? active)?.postMessage("keep-runtime");
}

// The table and the pad load the engine before the offline copy, to give it all the bandwidth.
const engineReady = new Promise((resolve) => addEventListener("pr-engine-ready", resolve));
engineReady.then(keepRuntime);
if (!ourWorker() && document.querySelector("pr-table, pr-pad")) await engineReady;

// A page's files all come from one version, so every open tab reloads when the version changes.
let controlled = Boolean(ourWorker());
workers.addEventListener("controllerchange", () => {
  if (controlled) location.reload();
  controlled = Boolean(ourWorker());
});

/** Makes the new version's service worker replace the old one. @param {ServiceWorker} waiting */
async function switchTo(waiting) {
  toast(say("script-updating"));
  waiting.postMessage("take-over");
  // If a request reaches the old worker as it stops, Chromium puts the switch off for 30 seconds or
  // more. It ignores a second `skipWaiting()`, but tries again whenever a page or a worker loads.
  await wait(RETRY_MS);
  while (waiting.state === "installed") {
    new Worker(new URL("empty-worker.js", import.meta.url));
    await wait(RETRY_MS);
  }
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate({ waiting }) {
  if (!waiting || !ourWorker()) return;
  toast(
    say("script-update-ready"),
    button(say("script-update"), () => switchTo(waiting)),
  );
}

/**
 * Handles a failure to make or update the offline copy. Only the site's own faults are reported.
 * @param {Error | import("./faults.js").Failure} problem From the browser or the worker.
 */
async function handleFailure(problem) {
  const response = await fetch(script, { cache: "no-store" }).catch(() => {});
  if (!response) return; // The device is offline.
  if (!(problem instanceof Error)) return warnOnce(problem);
  // If the site no longer has an offline copy, the old one must not go on hiding the live site.
  const old = await workers.getRegistration(root).catch(() => {});
  if (response.status === 404 && old?.active && old.scope === root.href && (await old.unregister()))
    return location.reload();
  // The connection may have dropped for a moment, so blame the file only after a second failure.
  const retried =
    problem instanceof TypeError && workers.register(script).then((it) => it.update());
  if (retried && (await retried.catch(() => {}))) return;
  const fault = problem instanceof TypeError ? "damaged" : "other";
  return warnOnce({ fault, url: script, suspects: [script] });
}

/** @param {import("./faults.js").Failure} failure Shown to the visitor at most once in each tab. */
async function warnOnce(failure) {
  console.warn("The offline copy failed.", failure);
  const cause = await explain(failure);
  // There is no cause if the browser blocks service workers, which is not the site's fault.
  if (!cause) return;
  // Any other toast matters more, and the next page will try again.
  if (document.querySelector(".pr-toast")) return;
  try {
    if (sessionStorage.getItem(WARNED_KEY)) return;
    sessionStorage.setItem(WARNED_KEY, "true");
  } catch {}
  const copy = ourWorker() ? "later" : "first";
  const text = make("span", say("script-offline-failed", { copy, cause }));
  text.style.overflowWrap = "anywhere"; // An author's path may be wider than a phone.
  toast(text);
}

workers.onmessage = ({ data }) => data?.unsaved && handleFailure(data.unsaved);

const registration = await workers.register(script).catch((error) => void handleFailure(error));
if (registration) {
  const watch = () =>
    registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
  registration.addEventListener("updatefound", watch);
  watch();
  offerUpdate(registration);
  // Any site on this host can delete our caches, so refill them, unless a new version is coming.
  const refill = () =>
    registration.installing ?? registration.waiting ?? ourWorker()?.postMessage("refill");
  if (registration.active) registration.update().then(refill, handleFailure);
}
