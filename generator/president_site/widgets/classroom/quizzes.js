// The site's quiz files, as `widgets/classroom/data.py` lists them.

import { data } from "../../web/common/data.js";

/** @typedef {Awaited<ReturnType<typeof quizzes>>} Quizzes */

/** @param {HTMLElement} widget Offers a retry if a file can't be fetched. */
export async function quizzes(widget) {
  /** @type {{name: string, title: string, left: boolean, questions: [id: string, stamp: string][]}[][]} */
  const [files] = await data(widget, "quizzes");
  const about = new Map(
    files.flatMap(({ questions }, file) => questions.map(([id, stamp]) => [id, { stamp, file }])),
  );

  /** @type {Map<string, [string, any][]>} By file, as the pages redraw often. */
  const loaded = new Map();

  /** @type {(kind: "paper" | "slips", ids: string[]) => Promise<Map<string, any>>} By id. */
  async function details(kind, ids) {
    const names = ids.flatMap((id) => (about.has(id) ? `${kind}-${about.get(id)?.file}` : []));
    const missing = [...new Set(names)].filter((name) => !loaded.has(name));
    const arrived = await data(widget, ...missing);
    for (const [n, name] of missing.entries()) loaded.set(name, Object.entries(arrived[n]));
    return new Map([...new Set(names)].flatMap((name) => loaded.get(name) ?? []));
  }
  return { files, about, details };
}
