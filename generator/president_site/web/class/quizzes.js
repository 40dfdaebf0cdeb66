// The site's quiz files, as `build/class_data.py` lists them.

import { data } from "../common/data.js";

/** @typedef {Awaited<ReturnType<typeof quizzes>>} Quizzes */

/** @param {HTMLElement} widget Offers a retry if a file can't be fetched. */
export async function quizzes(widget) {
  /** @type {{name: string, title: string, questions: [id: string, stamp: string][]}[][]} */
  const [files] = await data(widget, "quizzes");
  const about = new Map(
    files.flatMap(({ questions }, file) => questions.map(([id, stamp]) => [id, { stamp, file }])),
  );

  /** @type {(kind: "paper" | "slips", ids: string[]) => Promise<Map<string, any>>} By id. */
  async function details(kind, ids) {
    const names = ids.flatMap((id) => (about.has(id) ? `${kind}-${about.get(id)?.file}` : []));
    return new Map((await data(widget, ...new Set(names))).flatMap(Object.entries));
  }
  return { files, about, details };
}
