// What to do when the offline copy can't be made or kept up. Nothing loads this until then.

import { make, toast } from "./dom.js";
import { explain } from "./faults.js";
import { root } from "./site.js";
import { say } from "./words.js";

const workers = navigator.serviceWorker;
const TOLD = `president:${root.pathname}:unsaved`;

/** @param {Error | import("./faults.js").Failure} problem The browser's, or the worker's own. */
export default async function respond(problem) {
  const url = new URL("sw.js", root).href;
  const response = await fetch(url, { cache: "no-store" }).catch(() => {});
  // With no network there is nothing to mend.
  if (!response) return;
  if (!(problem instanceof Error)) return tell(problem);
  // A site that has dropped its offline copy must not be hidden by the old one.
  const ours = await workers.getRegistration(root).catch(() => {});
  if (
    response.status === 404 &&
    ours?.active &&
    ours.scope === root.href &&
    (await ours.unregister())
  )
    return location.reload();
  // The connection may have dropped for a moment, so only a second failure is laid to the file.
  const retried = problem instanceof TypeError && workers.register(url).then((it) => it.update());
  if (retried && (await retried.catch(() => {}))) return;
  return tell({ fault: problem instanceof TypeError ? "damaged" : "other", url, suspects: [url] });
}

/** @param {import("./faults.js").Failure} failure Said once in each tab. */
async function tell(failure) {
  console.warn("The offline copy failed.", failure);
  const cause = await explain(failure);
  // A browser that blocks service workers is no fault of the site's, and gives no cause.
  if (!cause) return;
  // Whatever else is being said matters more, and the next page will try again.
  if (document.querySelector(".pr-toast")) return;
  try {
    if (sessionStorage.getItem(TOLD)) return;
    sessionStorage.setItem(TOLD, "true");
  } catch {}
  const copy = workers.controller?.scriptURL === new URL("sw.js", root).href ? "later" : "first";
  const text = make("span", say("script-offline-failed", { copy, cause }));
  text.style.overflowWrap = "anywhere"; // An author's path may be wider than a phone.
  toast(text);
}
