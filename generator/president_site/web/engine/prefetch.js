// Downloads the engine without starting it. A quiz imports this at its end, as whoever has finished
// a lesson may play next.

import { root, site } from "../common/site.js";
import { python } from "./runtime.js";

const savingData =
  /** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection?.saveData ||
  matchMedia("(prefers-reduced-data: reduce)").matches;

async function prefetch() {
  const workers = navigator.serviceWorker;
  const registration = site.offline && (await workers?.getRegistration(root).catch(() => {}));
  // Prefer the service worker: it has the engine's archive, and carries on after this page closes.
  if (registration && registration.scope === root.href)
    return (await import("../common/offline.js")).keepRuntime();
  const urls = Object.values(python.files);
  // The browser's cache keeps only bodies that are read. Failures are left for the table to report.
  await Promise.allSettled(urls.map(async (url) => (await fetch(url, { priority: "low" })).blob()));
}

if (!savingData) prefetch();
