// The form at the end of a quiz, in which a pupil hands in a result as a link, a file or a QR code.

import { all, announce, button, make, offerReload, one } from "../../web/common/dom.js";
import { sameName, shortened, tidyName } from "../../web/common/names.js";
import { copy, download } from "../../web/common/share.js";
import { root, site } from "../../web/common/site.js";
import { randomId } from "../../web/common/storage.js";
import { dateAndTime, say } from "../../web/common/words.js";
import { attempts } from "../quiz/attempts.js";
import { shortStamp } from "../quiz/stamps.js";
import { MAX_ANSWERS, MAX_NAME, MAX_TITLE, pack } from "./result.js";

/** @import {Attempt, Pupil} from "../quiz/attempts.js" */

/** @type {(quiz: HTMLElement, attempt: Attempt) => Omit<import("./result.js").PupilResult, "name">} */
function resultOf(quiz, { id, quiz: key, mix, questions }) {
  const heading = document.querySelector("h1")?.textContent.replace("¶", "");
  const title = quiz.dataset.title ?? heading ?? "";
  const number = all(document, "pr-quiz, pr-mix").indexOf(quiz);
  return {
    quiz: `${location.pathname.slice(root.pathname.length).replace(/index\.html$/, "")}${number}`,
    key: mix ? `${key}-${mix}` : key,
    attempt: id,
    title: shortened(mix ? say("script-hand-mix", { title, mix: `${mix}` }) : title, MAX_TITLE),
    at: Math.max(0, ...questions.map(({ first }) => first?.at ?? 0)),
    answers: questions.map(({ id, stamp, first }) => [id, shortStamp(stamp), first?.slips ?? null]),
  };
}

/** @type {(pupil: Pupil | undefined, name: string) => boolean} */
const isCalled = (pupil, name) => !!pupil && sameName(pupil.name, name);

/** When each pupil of this name last handed in on this device, by id. @param {string} name */
function pupilsCalled(name) {
  const pupils = attempts.read().newestFirst.flatMap(({ pupil }) => pupil ?? []);
  const called = pupils.filter((pupil) => isCalled(pupil, name)).sort((a, b) => a.at - b.at);
  return new Map(called.map(({ id, at }) => [id, at]));
}

/**
 * Asks whether this is the pupil who used the name before, or another with the same name.
 * @type {(name: string, chosen: (id: string) => unknown) => HTMLElement}
 */
function askWho(name, chosen) {
  const earlier = [...pupilsCalled(name)].map(([id, at], _, { length }) => {
    const when = dateAndTime(at);
    const label = length > 1 ? say("script-hand-was-me-on", { when }) : say("script-hand-was-me");
    return button(label, () => chosen(id));
  });
  const another = button(say("script-hand-was-not-me", { name }), () => chosen(randomId()));
  const asked = make("div", say("script-hand-namesake", { name }));
  return make("div.say.stack", asked, make("div.buttons", ...earlier, another));
}

/** @type {(link: string, name: string) => Promise<(string | Node)[]>} */
async function qrCode(link, name) {
  const library = await import("../../web/vendor/lean-qr.js").catch(offerReload);
  if (!library) return [];
  const canvas = document.createElement("canvas");
  const ariaLabel = say("script-hand-code-of", { name });
  try {
    library.generate(link).toCanvas(canvas, { off: [255, 255, 255] });
  } catch {
    return [make("div.say", say("script-hand-code-too-long"))];
  }
  return [Object.assign(canvas, { role: "img", ariaLabel }), make("small", ariaLabel)];
}

/**
 * Opens the form, in place of the button that ends the quiz's results.
 * @type {(quiz: HTMLElement, attempt: Attempt, handedIn: (pupil: Pupil) => unknown) => void}
 */
export function open(quiz, attempt, handedIn) {
  const result = resultOf(quiz, attempt);
  let { pupil } = attempt;
  const { answers, title } = result;
  const input = Object.assign(document.createElement("input"), {
    maxLength: MAX_NAME,
    autocomplete: "off",
    value: pupil?.name ?? "",
  });
  const output = make("div.stack");
  input.oninput = () => output.replaceChildren();

  /** @param {(link: Promise<string>, name: string) => unknown} deliver Runs during the click. */
  const withName = (deliver) => () => {
    const name = tidyName(input.value);
    /** @param {string} id */
    function handInAs(id) {
      pupil = { id, name, at: Date.now() };
      handedIn(pupil);
      output.replaceChildren();
      const packed = pack({ name, pupil: id, ...result });
      const link = packed.then((text) => new URL(`${site.pages.results}#${text}`, root).href);
      return deliver(link, name);
    }
    if (pupil && isCalled(pupil, name)) return handInAs(pupil.id);
    if (name && !pupilsCalled(name).size) return handInAs(randomId());
    output.replaceChildren(
      name ? askWho(name, handInAs) : make("div.say.wrong", say("script-hand-needs-name")),
    );
    announce(output.textContent);
    (one(output, "button") ?? input).focus();
  };
  const asLink = withName((link) => copy(link, "link"));
  const asFile = withName(async (link, name) => {
    const text = `${say("script-hand-file-text", { name, title })}\n\n${await link}\n`;
    download(`${say("script-hand-file-name", { name })}.txt`, text);
  });
  const asCode = withName(async (link, name) => {
    const code = await qrCode(await link, name);
    if (name !== tidyName(input.value)) return;
    document.querySelector(".pr-toast:has(input)")?.remove(); // It would cover part of the code.
    output.replaceChildren(...code);
    announce(output.textContent);
    output.scrollIntoView({ block: "nearest" });
  });
  const buttons = make(
    "div.buttons",
    button(say("script-hand-link"), asLink),
    button(say("script-hand-file"), asFile),
    button(say("script-hand-code"), asCode),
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
          buttons,
          output,
          make("small", say("script-hand-trust")),
        ]),
  );
  one(quiz, ".pr-results").lastElementChild?.replaceWith(form);
  input.focus();
}
