import { button, offerReload, toast } from "./dom.js";
import { root } from "./site.js";
import { say } from "./words.js";

const workers = navigator.serviceWorker;

const script = new URL("sw.js", root).href;
/** A translation lies in the scope of the original's worker, which serves it until it has its own. */
const ours = () => (workers.controller?.scriptURL === script ? workers.controller : null);

export async function keepRuntime() {
  const { active } = await workers.ready;
  if (active?.scriptURL !== script && !ours())
    await new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  (ours() ?? active)?.postMessage("keep-runtime");
}

// The offline copy waits for the engine where there is one, so that they don't share the line.
const engineReady = new Promise((resolve) => addEventListener("pr-engine-ready", resolve));
engineReady.then(keepRuntime);
if (!ours() && document.querySelector("pr-table, pr-pad")) await engineReady;

// A page's files all come from one version, so every open tab reloads when the version changes.
let controlled = Boolean(ours());
workers.addEventListener("controllerchange", () => {
  if (controlled) location.reload();
  controlled = Boolean(ours());
});

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate({ waiting }) {
  if (!waiting || !ours()) return;
  toast(
    say("script-update-ready"),
    button(say("script-update"), () => waiting.postMessage("take-over")),
  );
}

/** @param {any} problem */
const failed = (problem) =>
  import("./unsaved.js").then((unsaved) => void unsaved.default(problem), offerReload);
workers.onmessage = ({ data }) => data?.unsaved && failed(data.unsaved);

const registration = await workers.register(script).catch(failed);
if (registration) {
  const watch = () =>
    registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
  registration.addEventListener("updatefound", watch);
  watch();
  offerUpdate(registration);
  // Any site on this host can delete our caches. A newer version fills its own.
  const refill = () =>
    registration.installing ?? registration.waiting ?? ours()?.postMessage("refill");
  if (registration.active) registration.update().then(refill, failed);
}
