// Downloads what the table runs on, and starts nothing. Whoever has finished a lesson may play next.

import { root, site } from "../common/site.js";
import { python } from "./runtime.js";

const savingData =
  /** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection?.saveData ||
  matchMedia("(prefers-reduced-data: reduce)").matches;

async function prefetch() {
  const workers = navigator.serviceWorker;
  const registration = site.offline && (await workers?.getRegistration(root).catch(() => {}));
  // The offline copy has the engine's archive already, and carries on when this page is left.
  if (registration && registration.scope === root.href)
    return (await import("../common/offline.js")).keepRuntime();
  const urls = Object.values(python.files);
  // The browser's cache keeps only what is read. The table reports any failure when it meets it.
  await Promise.allSettled(urls.map(async (url) => (await fetch(url, { priority: "low" })).blob()));
}

if (!savingData) prefetch();
