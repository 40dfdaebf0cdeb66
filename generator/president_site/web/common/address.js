// What a link holds, after the `#` of the page's address.

/** Chat and mail programs escape the `=`, and append marks of their own. */
export const fields = () =>
  new URLSearchParams(location.hash.slice(1).replace(/(^|&)(\w+)%(25)*3D/gi, "$1$2="));

/** @param {string} kind What the address holds after `kind=`, if anything. */
export const linked = (kind) => fields().get(kind);

/** @type {(kinds: string[], changed: () => unknown) => void} Called if a link comes or goes. */
export function onLink(kinds, changed) {
  window.addEventListener("hashchange", ({ oldURL }) => {
    const holdsOne = new RegExp(`[#&](${kinds.join("|")})[=%]`);
    if (holdsOne.test(oldURL) || holdsOne.test(location.hash)) changed();
  });
}

/** @param {Record<string, string | null>} link Shown in the address, without a step in history. */
export function showLink(link) {
  const text = Object.entries(link).flatMap(([kind, value]) =>
    value === null ? [] : `${kind}=${value}`,
  );
  const hash = text.length ? `#${text.join("&")}` : "";
  history.replaceState(history.state, "", location.pathname + location.search + hash);
}

/** @param {MouseEvent} event "Skip to content" and its like would replace the link in the address. */
function jumpInPlace(event) {
  const jump = /** @type {Element} */ (event.target).closest("a");
  const here = jump?.pathname === location.pathname && [...fields().values()].some(Boolean);
  const target = here && document.getElementById(decodeURIComponent(jump.hash.slice(1)));
  if (!target) return;
  event.preventDefault();
  event.stopPropagation();
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}
addEventListener("click", jumpInPlace, true);
