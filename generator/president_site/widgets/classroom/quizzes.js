// Fetches the site's quiz files and their questions, as `data.py` writes them.

import { data } from "../../web/common/data.js";

/**
 * @typedef {{name: string, title: string, left: boolean, questions: string[][]}} ListedQuiz Each
 *   question is an id and a stamp. `left` is set if a translation leaves the quiz untranslated.
 * @typedef {{title: string, files: number[], test: boolean}} MixedPage A page with a test, or with
 *   questions from several quiz files.
 * @typedef {Awaited<ReturnType<typeof quizzes>>} Quizzes
 */

/** A failed download shows a retry in `widget`. @param {HTMLElement} widget */
export async function quizzes(widget) {
  const [files, mixes] = /** @type {[ListedQuiz[], MixedPage[]]} */ (
    await data(widget, "quizzes", "mixes")
  );
  const about = new Map(
    files.flatMap(({ questions }, file) => questions.map(([id, stamp]) => [id, { stamp, file }])),
  );

  /** @type {Map<string, [string, any][]>} Cached by file, as the pages redraw often. */
  const loaded = new Map();

  /**
   * Fetches these questions' worksheet HTML or wrong answers, and returns them by id.
   * @type {(kind: "paper" | "slips", ids: string[]) => Promise<Map<string, any>>}
   */
  async function details(kind, ids) {
    const names = ids.flatMap((id) => (about.has(id) ? `${kind}-${about.get(id)?.file}` : []));
    const missing = [...new Set(names)].filter((name) => !loaded.has(name));
    const arrived = await data(widget, ...missing);
    for (const [n, name] of missing.entries()) loaded.set(name, Object.entries(arrived[n]));
    return new Map([...new Set(names)].flatMap((name) => loaded.get(name) ?? []));
  }
  return { files, mixes, about, details };
}
