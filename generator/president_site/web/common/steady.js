// Keeps what the visitor is using at the same place on the screen while the page changes round it.

/**
 * @param {HTMLElement} area
 * @param {HTMLElement} [redrawn] A box whose content gets replaced. The box itself is tracked.
 * @returns {(change: () => unknown) => void} Runs `change`, then scrolls so that the element in
 *   `area` that was last pointed at or focused has not moved.
 */
export function scrollKeeper(area, redrawn) {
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
