import { announce, make, toast } from "./dom.js";

/** @type {(text: string, what: string) => Promise<void>} */
export async function copy(text, what) {
  const box = Object.assign(make("input"), { value: text, readOnly: true, ariaLabel: what });
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  toast(copied ? `${what} copied.` : `${what}, to copy:`, box);
  if (copied) setTimeout(() => box.parentElement?.remove(), 8000);
}

/** @param {string} fragment Opens this same page in some state. */
export const shareLink = (fragment) => copy(new URL(`#${fragment}`, location.href).href, "Link");

/** @param {string} kind What this page's address holds after `#kind=`, if anything. */
export const linked = (kind) =>
  location.hash.startsWith(`#${kind}=`) ? location.hash.slice(kind.length + 2) : null;

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(make("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(widget: HTMLElement, ...content: (string | Node)[]) => void} With no content, hides it. */
export function notice(widget, ...content) {
  const box = /** @type {HTMLElement} */ (widget.querySelector("[data-notice]"));
  box.replaceChildren(...content);
  box.hidden = !content.length;
  announce(box.textContent);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
