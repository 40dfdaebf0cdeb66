// Inlined in each page, for when main.js or what it imports cannot load, and so cannot say why.

addEventListener(
  "error",
  async ({ target }) => {
    const words = target instanceof HTMLScriptElement && target.dataset.prUnstarted;
    if (!words) return;
    const ours = new URL("..", target.src).href;
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    const isOnDisk = location.protocol === "file:";
    let note = (isOnDisk ? target.dataset.prOnDisk : target.dataset.prUnreachable) ?? "";
    for (const url of isOnDisk ? [] : [...loaded, target.src]) {
      const got = url.startsWith(ours) && url.endsWith(".js") && (await fetch(url).catch(() => {}));
      const type = got ? got.headers.get("content-type") : "";
      if (got && !(got.ok && type?.includes("script")))
        note = words.replace("$1", url.slice(ours.length)).replace("$2", `${got.status}, ${type}`);
    }
    const { lang, dir } = target;
    const look = { className: "pr-ui pr-toast", role: "alert", textContent: note, lang, dir };
    document.body.append(Object.assign(document.createElement("div"), look));
  },
  true,
);
