// Where each widget had got to, so that a reload, Back or a change of language finds it there.
// It lasts as long as the tab.
// History's own state won't do: the theme overwrites it, and WebKit limits how often it may change.

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
let returned = arrival?.type !== "navigate" || "prSwitched" in document.documentElement.dataset;
// Under the theme's instant navigation, Back loads no document.
addEventListener("popstate", () => {
  returned = true;
});
// Nor does a link to another page, though that is a new visit.
addEventListener(
  "click",
  ({ target }) => {
    const link = target instanceof Element && target.closest("a");
    if (link && link.pathname !== location.pathname) returned = false;
  },
  true,
);

/**
 * `earlier` is what was last kept under `name` on this page, and `left` the same after a reload
 * or Back only.
 * @param {string} name
 * @returns {{earlier: any, left: any, keep: (value: unknown) => void}}
 */
export function place(name) {
  const key = `president:${location.pathname}:${name}`;
  let earlier = null;
  try {
    earlier = JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {}
  return {
    earlier,
    left: returned ? earlier : null,
    keep(value) {
      try {
        sessionStorage.setItem(key, JSON.stringify(value));
      } catch {}
    },
  };
}
