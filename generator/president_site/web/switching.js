// Inlined in each page of a site with translations. A change of language keeps the visitor's place:
// the page, any link after its `#`, how far each widget had got, and the scroll.

const [SWITCH, loadedAt] = ["president-switch", location.href];

addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a[data-pr-to]");
  if (!(link instanceof HTMLAnchorElement)) return;
  // The theme's instant navigation keeps the header of the first page.
  const [from, to] = [link.dataset.prFrom, link.dataset.prTo].map((p) => new URL(`${p}`, loadedAt));
  link.href = to.href + location.href.slice(from.href.length);
  const mark = [...document.querySelectorAll("article [id]")].findLast(
    (each) => each.getClientRects().length && each.getBoundingClientRect().top < innerHeight / 3,
  );
  const [ours, theirs] = [location, link].map(({ pathname }) => `president:${pathname}:`);
  try {
    const places = Object.entries(sessionStorage).filter(([key]) => key.startsWith(ours));
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith(theirs)) sessionStorage.removeItem(key);
    for (const [key, value] of places) sessionStorage[theirs + key.slice(ours.length)] = value;
    const top = scrollY && mark?.getBoundingClientRect().top;
    sessionStorage[SWITCH] = JSON.stringify([link.pathname, scrollY && mark?.id, top]);
    const palette = localStorage[`${from.pathname}.__palette`];
    if (palette) localStorage[`${to.pathname}.__palette`] = palette;
  } catch {}
});

try {
  const [page, id, top] = JSON.parse(sessionStorage[SWITCH]);
  sessionStorage.removeItem(SWITCH);
  if (page === location.pathname) {
    document.documentElement.dataset.prSwitched = "";
    addEventListener("load", () => {
      const mark = document.getElementById(id);
      if (mark) scrollBy(0, mark.getBoundingClientRect().top - top);
    });
  }
} catch {}
