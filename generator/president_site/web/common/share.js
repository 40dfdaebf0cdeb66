// Gives text to the visitor, on the clipboard or as a file.

import { make, toast } from "./dom.js";
import { say } from "./words.js";

/**
 * Copies the text once it is ready, and shows it in a toast in case the clipboard refuses.
 * Call this during the tap: WebKit refuses a write that starts after the engine has answered.
 * @type {(pending: Promise<string>, what: "link" | "result" | "yaml") => Promise<void>}
 */
export async function copy(pending, what) {
  const type = "text/plain";
  const blob = pending.then((text) => new Blob([text], { type }));
  const write = async () => navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
  const written = write().catch(() => "refused");
  // The blob fails along with `pending`, and must not go unhandled.
  const [value, outcome] = await Promise.all([pending, written, blob]);
  const copied = outcome !== "refused";
  const ariaLabel = say("script-copy-box", { what });
  const tag = value.includes("\n") ? "textarea" : "input"; // An input drops line breaks.
  const box = make(tag, { value, readOnly: true, ariaLabel });
  toast(copied ? say("script-copied", { what }) : say("script-copy-by-hand", { what }), box);
  if (copied) setTimeout(() => box.parentElement?.remove(), 8000);
}

/** Copies a link to this page, with this after its `#`. @param {Promise<string>} fragment */
export const shareLink = (fragment) => copy(fragment.then(linkToHere), "link");

/** @param {string} fragment */
export const linkToHere = (fragment) => new URL(`#${fragment}`, location.href).href;

/** @type {(name: string, text: string, type?: string) => void} */
export function download(name, text, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
