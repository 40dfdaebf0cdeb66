// Fetches the JSON files that the build writes for widgets.

import { announce, button, make } from "./dom.js";
import { explain } from "./faults.js";
import { assets, root, site } from "./site.js";
import { say } from "./words.js";

/** @param {string} name */
const address = (name) => new URL(`${site.data}${name}.json`, assets).href;

/** Fetches one file, named without `.json`, and expands `@root/` in it. @param {string} name */
export async function fetchData(name) {
  const response = await fetch(address(name));
  if (!response.ok) throw new Error(String(response.status));
  return JSON.parse((await response.text()).replaceAll("@root/", root.href));
}

/**
 * Fetches several files. It never rejects: a failure shows its cause and a retry in `widget`.
 * @type {(widget: HTMLElement, ...names: string[]) => Promise<any[]>}
 */
export async function data(widget, ...names) {
  for (;;) {
    try {
      return await Promise.all(names.map(fetchData));
    } catch {
      const cause = await explain({ fault: "unreachable", suspects: names.map(address) });
      const box = make("div.say.wrong", say("script-data-missing", { cause }), " ");
      announce(box.textContent);
      (widget.querySelector(".pr-body") ?? widget).prepend(box);
      await new Promise((resolve) =>
        box.append(button(say("frame-retry"), () => resolve(0), ".quiet")),
      );
      box.remove();
    }
  }
}
