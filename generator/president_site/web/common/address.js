// Reads and writes the `name=value` fields after the `#` of the page's address.

/** The address's fields. Chat and mail programs may have escaped each `=`, so that is undone. */
export const fields = () =>
  new URLSearchParams(location.hash.slice(1).replace(/(^|&)(\w+)%(25)*3D/gi, "$1$2="));

/** The value of one field, or null. @param {string} kind */
export const linked = (kind) => fields().get(kind);

/**
 * Calls `changed` when the address changes, if it had or now has one of the fields `kinds`.
 * @type {(kinds: string[], changed: () => unknown) => void}
 */
export function onLink(kinds, changed) {
  window.addEventListener("hashchange", ({ oldURL }) => {
    const holdsOne = new RegExp(`[#&](${kinds.join("|")})[=%]`);
    if (holdsOne.test(oldURL) || holdsOne.test(location.hash)) changed();
  });
}

/**
 * Replaces the address's fields with these, without adding to history. Null values are left out.
 * @param {Record<string, string | null>} link
 */
export function showLink(link) {
  const text = Object.entries(link).flatMap(([kind, value]) =>
    value === null ? [] : `${kind}=${value}`,
  );
  const hash = text.length ? `#${text.join("&")}` : "";
  history.replaceState(history.state, "", location.pathname + location.search + hash);
}

/**
 * Follows a link within the page, such as "Skip to content", but keeps the address's fields.
 * @param {MouseEvent} event
 */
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
