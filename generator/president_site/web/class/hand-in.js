// At the end of a quiz: a named result, as a link, a file or a QR code.

import { all, announce, button, make, offerReload, one } from "../common/dom.js";
import { tidyName } from "../common/names.js";
import { copy, download } from "../common/share.js";
import { assets, root, site } from "../common/site.js";
import { say } from "../common/words.js";
import { progress } from "../course/progress.js";
import { MAX_ANSWERS, MAX_NAME, MAX_TITLE, pack, shortStamp } from "./result.js";

const href = new URL("styles/tools.css", assets);
document.head.append(Object.assign(make("link"), { rel: "stylesheet", href }));

/** @type {(quiz: HTMLElement, began: number) => Omit<import("./result.js").Result, "name">} */
function resultOf(quiz, began) {
  const { answers } = progress.read();
  const firsts = all(quiz, "pr-question").map(({ dataset: { id = "", stamp = "" } }) => {
    const answer = answers[id];
    const counts = answer?.stamp === stamp && (answer.at ?? 0) >= began;
    // An answer saved before results could be handed in says only whether it was ever missed.
    const first = counts ? (answer.first ?? { at: 0, slips: answer.missed ? ["?"] : [] }) : null;
    return { id, stamp, first };
  });
  const heading = document.querySelector("h1")?.textContent.replace("¶", "");
  const number = all(document, "pr-quiz, pr-mix").indexOf(quiz);
  return {
    quiz: `${location.pathname.slice(root.pathname.length).replace(/index\.html$/, "")}${number}`,
    title: (quiz.dataset.title ?? heading ?? "").slice(0, MAX_TITLE),
    at: Math.max(0, ...firsts.map(({ first }) => first?.at ?? 0)),
    answers: firsts.map(({ id, stamp, first }) => [id, shortStamp(stamp), first?.slips ?? null]),
  };
}

/** @type {(link: string, name: string) => Promise<(string | Node)[]>} */
async function qrCode(link, name) {
  const library = await import("../vendor/lean-qr.js").catch(offerReload);
  const canvas = document.createElement("canvas");
  const ariaLabel = say("script-hand-code-of", { name });
  try {
    library?.generate(link).toCanvas(canvas, { off: [255, 255, 255] });
  } catch {
    return [make("div.say", say("script-hand-code-too-long"))];
  }
  return library
    ? [Object.assign(canvas, { role: "img", ariaLabel }), make("small", ariaLabel)]
    : [];
}

/**
 * Opens the form, in place of the button that ends the quiz's results.
 * @param {HTMLElement} quiz
 * @param {number} began Answers from before this time belong to an earlier run.
 */
export function open(quiz, began) {
  const result = resultOf(quiz, began);
  const { answers, title } = result;
  const input = Object.assign(document.createElement("input"), {
    maxLength: MAX_NAME,
    autocomplete: "off",
  });
  const shown = make("div.stack");
  input.oninput = () => shown.replaceChildren();

  /** @param {(link: Promise<string>, name: string) => unknown} pass Called within the tap. */
  const named = (pass) => () => {
    const name = tidyName(input.value);
    const link = async () =>
      new URL(`${site.pages.results}#${await pack({ name, ...result })}`, root).href;
    if (name) return pass(link(), name);
    shown.replaceChildren(make("div.say.wrong", say("script-hand-needs-name")));
    announce(shown.textContent);
    input.focus();
  };
  const ways = make(
    "div.buttons",
    button(
      say("script-hand-link"),
      named((link) => copy(link, "link")),
    ),
    button(
      say("script-hand-file"),
      named(async (link, name) => {
        const text = `${say("script-hand-file-text", { name, title })}\n\n${await link}\n`;
        download(`${say("script-hand-file-name", { name })}.txt`, text);
      }),
    ),
    button(
      say("script-hand-code"),
      named(async (link, name) => {
        const code = await qrCode(await link, name);
        if (name !== tidyName(input.value)) return;
        document.querySelector(".pr-toast:has(input)")?.remove(); // It would cover a corner.
        shown.replaceChildren(...code);
        announce(shown.textContent);
        shown.scrollIntoView({ block: "nearest" });
      }),
    ),
  );
  const right = answers.filter(([, , slips]) => slips?.length === 0).length;
  const form = make(
    "div.stack.hand-in",
    make("b", say("script-hand-in")),
    ...(answers.length > MAX_ANSWERS
      ? [say("script-hand-too-long", { most: MAX_ANSWERS })]
      : [
          make("div", say("script-hand-counts", { right, asked: answers.length })),
          make("div.field", make("label", make("span", say("script-hand-name")), input)),
          ways,
          shown,
          make("small", say("script-hand-trust")),
        ]),
  );
  one(quiz, ".pr-results").lastElementChild?.replaceWith(form);
  input.focus();
}
