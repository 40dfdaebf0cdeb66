import { button, toast } from "./dom.js";
import { root } from "./site.js";
import { say } from "./words.js";

const workers = navigator.serviceWorker;
const script = new URL("sw.js", root);

// The offline copy waits for the engine where there is one, so that they don't share the line.
const engineReady = new Promise((resolve) => addEventListener("pr-engine-ready", resolve));
engineReady.then(async () => (await workers.ready).active?.postMessage("keep-runtime"));
if (!workers.controller && document.querySelector("pr-table")) await engineReady;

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

try {
  const registration = await workers.register(script);
  const watch = () =>
    registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
  registration.addEventListener("updatefound", watch);
  watch();
  offerUpdate(registration);
  await registration.update().catch(async () => {
    // A site that has dropped its offline copy must not be hidden by the old one.
    if ((await fetch(script)).status === 404 && (await registration.unregister()))
      location.reload();
  });
} catch {
  // Offline, or service workers are blocked. The page works either way.
}
