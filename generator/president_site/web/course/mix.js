// The mixed test and the review: quizzes put together from the whole site's questions.
import { make, one, shuffled } from "../common/dom.js";
import { data } from "../common/site.js";
import { standing } from "./progress.js";
import mountQuiz from "./quiz.js";

/** @typedef {[id: string, {stamp: string, topic: string, quiz: string, file: number}]} Entry */

const TEST_LENGTH = 20;

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  const holder = one(widget, ".pr-questions");
  try {
    /** @type {Entry[]} */
    const bank = shuffled(Object.entries((await data("questions")).questions));
    const { quizzes } = widget.dataset;
    const known = standing();
    const chosen = quizzes
      ? spread(bank.filter(([, { quiz }]) => JSON.parse(quizzes).includes(quiz)))
      : bank.filter(([id, { stamp }]) => known(id, stamp).toReview);
    if (!chosen.length) {
      holder.append(
        make("div.say.right", "Nothing to review. Questions that you miss come back here."),
      );
      return;
    }
    const files = [...new Set(chosen.map(([, { file }]) => file))];
    const html = Object.assign(
      {},
      ...(await Promise.all(files.map((file) => data(`questions-${file}`)))),
    );
    holder.innerHTML = chosen.map(([id]) => html[id]).join("");
    mountQuiz(widget, false);
  } catch {
    holder.append(
      make("div.say.wrong", "The questions did not load. Check your connection, and reload."),
    );
  }
}

/** @param {Entry[]} entries One question on every rule comes before a second on any. */
function spread(entries) {
  /** @type {Record<string, number>} */
  const seen = {};
  const ranked = entries.map((entry) => {
    seen[entry[1].topic] = (seen[entry[1].topic] ?? 0) + 1;
    return { entry, nth: seen[entry[1].topic] };
  });
  return shuffled(
    ranked
      .sort((a, b) => a.nth - b.nth)
      .slice(0, TEST_LENGTH)
      .map(({ entry }) => entry),
  );
}
