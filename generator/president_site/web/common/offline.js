import { button, offerReload, toast } from "./dom.js";
import { root } from "./site.js";
import { say } from "./words.js";

const workers = navigator.serviceWorker;

// The offline copy waits for the engine where there is one, so that they don't share the line.
const engineReady = new Promise((resolve) => addEventListener("pr-engine-ready", resolve));
engineReady.then(async () => (await workers.ready).active?.postMessage("keep-runtime"));
if (!workers.controller && document.querySelector("pr-table, pr-pad")) await engineReady;

// A page's files all come from one version, so every open tab reloads when the version changes.
let controlled = Boolean(workers.controller);
workers.addEventListener("controllerchange", () => {
  if (controlled) location.reload();
  controlled = true;
});

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate({ waiting }) {
  if (!waiting || !workers.controller) return;
  toast(
    say("script-update-ready"),
    button(say("script-update"), () => waiting.postMessage("take-over")),
  );
}

/** @param {any} problem */
const failed = (problem) =>
  import("./unsaved.js").then((unsaved) => void unsaved.default(problem), offerReload);
workers.onmessage = ({ data }) => data?.unsaved && failed(data.unsaved);

const registration = await workers.register(new URL("sw.js", root)).catch(failed);
if (registration) {
  const watch = () =>
    registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
  registration.addEventListener("updatefound", watch);
  watch();
  offerUpdate(registration);
  // Any site on this host can delete our caches. A newer version fills its own.
  const refill = () =>
    registration.installing ?? registration.waiting ?? workers.controller?.postMessage("refill");
  if (registration.active) registration.update().then(refill, failed);
}
