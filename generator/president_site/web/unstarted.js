// Shows an error if main.js or one of its imports can't load. It is inlined in each page, and takes
// its words from the attributes of main.js's tag.

addEventListener(
  "error",
  async ({ target }) => {
    const template = target instanceof HTMLScriptElement && target.dataset.prUnstarted;
    if (!template) return;
    const ours = new URL("..", target.src).href;
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    const isOnDisk = location.protocol === "file:";
    let note = (isOnDisk ? target.dataset.prOnDisk : target.dataset.prUnreachable) ?? "";
    for (const url of isOnDisk ? [] : [...loaded, target.src]) {
      const response =
        url.startsWith(ours) && url.endsWith(".js") && (await fetch(url).catch(() => {}));
      const type = response ? response.headers.get("content-type") : "";
      if (response && !(response.ok && type?.includes("script")))
        note = template
          .replace("$1", url.slice(ours.length))
          .replace("$2", `${response.status}, ${type}`);
    }
    const { lang, dir } = target;
    const properties = { className: "pr-ui pr-toast", role: "alert", textContent: note, lang, dir };
    document.body.append(Object.assign(document.createElement("div"), properties));
  },
  true,
);
