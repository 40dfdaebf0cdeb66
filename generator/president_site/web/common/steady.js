/**
 * A browser keeps the top of the window still when the page changes, and some not even that.
 * @param {HTMLElement} area
 * @param {HTMLElement} [redrawn] A box whose content is replaced, so that it is kept still instead.
 * @returns {(change: () => unknown) => void} Makes a change, and keeps still whatever in `area` was
 *   last pointed at or focused.
 */
export function steadying(area, redrawn) {
  /** @type {Element | undefined} */
  let touched;
  for (const type of ["pointerdown", "pointermove", "focusin"])
    area.addEventListener(type, ({ target }) => {
      touched = /** @type {Element} */ (target);
      if (redrawn?.contains(touched)) touched = redrawn;
    });
  const top = () => touched?.getClientRects()[0]?.top ?? Number.NaN;
  return (change) => {
    const before = top();
    change();
    const moved = top() - before;
    if (moved && before >= 0 && before < innerHeight) scrollBy({ top: moved, behavior: "instant" });
  };
}
