import { announce, make, toast } from "./dom.js";

/**
 * Call this during the tap: WebKit refuses a write that starts after the engine has answered.
 * @param {Promise<string>} pending
 * @param {string} what
 */
export async function copy(pending, what) {
  const type = "text/plain";
  const blob = pending.then((text) => new Blob([text], { type }));
  const write = async () => navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
  const [value, copied] = await Promise.all([
    pending,
    write().then(
      () => true,
      () => false,
    ),
    blob, // It fails along with `pending`, and must not go unhandled.
  ]);
  const box = Object.assign(make("input"), { value, readOnly: true, ariaLabel: what });
  toast(copied ? `${what} copied.` : `${what}, to copy:`, box);
  if (copied) setTimeout(() => box.parentElement?.remove(), 8000);
}

/** @param {Promise<string>} fragment Opens this same page in some state. */
export const shareLink = (fragment) =>
  copy(
    fragment.then((text) => new URL(`#${text}`, location.href).href),
    "Link",
  );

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
