// Inlined in each page of a site with translations. A change of language keeps the visitor's place:
// the page, any link after its `#`, how far each widget had got, and the scroll.

const [SWITCH, loadedAt] = ["president-switch", location.href];

window.addEventListener("click", async (event) => {
  const { target } = event;
  const link = target instanceof Element && target.closest("a[data-pr-to]");
  if (!(link instanceof HTMLAnchorElement)) return;
  // Instant navigation keeps the first page's header, so its links are relative to that page.
  const [from, to] = [link.dataset.prFrom, link.dataset.prTo].map((p) => new URL(`${p}`, loadedAt));
  // The build adds a meta tag if the page has another address in that language, or is missing.
  const [same, nearest] = ["same", "nearest"].map((kind) =>
    document
      .querySelector(`meta[name="pr-${kind}-page-${link.hreflang}"]`)
      ?.getAttribute("content"),
  );
  const path = same ?? location.pathname.slice(from.pathname.length);
  link.href = to.href + (nearest ?? path + location.search + location.hash);
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // With no network, a language that was never opened would give the browser's own error page.
  const page = to.origin + link.pathname;
  const cached = await self.caches?.match(page, { ignoreVary: true }).catch(() => {});
  if (!cached && !(await fetch(page).catch(() => {}))) {
    const { toast } = await import(`${from}assets/president/web/common/dom.js`);
    return toast(link.dataset.prUnreachable);
  }
  const anchor = [...document.querySelectorAll("article [id]")].findLast(
    (each) => each.getClientRects().length && each.getBoundingClientRect().top < innerHeight / 3,
  );
  const [ours, theirs] = [location, link].map(({ pathname }) => `president:${pathname}:`);
  try {
    const palette = localStorage[`${from.pathname}.__palette`];
    if (palette) localStorage[`${to.pathname}.__palette`] = palette;
    if (typeof nearest === "string") return location.assign(link.href);
    const places = Object.entries(sessionStorage).filter(([key]) => key.startsWith(ours));
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith(theirs)) sessionStorage.removeItem(key);
    for (const [key, value] of places) sessionStorage[theirs + key.slice(ours.length)] = value;
    const top = scrollY && anchor?.getBoundingClientRect().top;
    sessionStorage[SWITCH] = JSON.stringify([link.pathname, scrollY && anchor?.id, top]);
  } catch {}
  location.assign(link.href);
});

try {
  const [page, id, top] = JSON.parse(sessionStorage[SWITCH]);
  sessionStorage.removeItem(SWITCH);
  if (page === location.pathname) {
    document.documentElement.dataset.prSwitched = "";
    // Widgets change height as they start, so keep correcting the scroll until the visitor acts.
    const follow = new ResizeObserver(() => {
      const [box] = document.getElementById(id)?.getClientRects() ?? [];
      if (box) scrollBy(0, box.top - top);
    });
    addEventListener("load", () =>
      follow.observe(document.querySelector("article") ?? document.body),
    );
    for (const act of ["pointerdown", "wheel", "keydown"])
      addEventListener(act, () => follow.disconnect());
    setTimeout(() => follow.disconnect(), 10_000);
  }
} catch {}
