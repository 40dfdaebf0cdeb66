// The worksheets page: any quiz, or a set of drills, on paper. The address records the choice, so
// that a sheet's answer key can be found again.

import { fields, onLink, showLink } from "../../web/common/address.js";
import { data } from "../../web/common/data.js";
import { action, byNames, fromHtml, onActions, one, part } from "../../web/common/dom.js";
import { messageOf, notice } from "../../web/common/notice.js";
import { say } from "../../web/common/words.js";
import { call, ready } from "../../web/engine/engine.js";
import { RulesMenu } from "../../web/rules/menu.js";
import { sameRules, titleOf, titleOfRules } from "../../web/rules/rules.js";
import { testQuestions } from "../quiz/mix.js";
import { quizzes } from "./quizzes.js";

/** @typedef {{title: string, items: import("../../web/types/calls.js").Printed[], note?: string}} Worksheet */

const [DRILLS, LINKED] = ["drills", "linked"];
/** The address's other fields spell the rules of drills, as in `preset=classic&jokers=2`. */
const OWN_FIELDS = ["quiz", "questions", "mix", DRILLS, "version", "show"];

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  const catalogue = await quizzes(widget);
  const printablesWith = await printables(widget, catalogue);
  const [quiz, number, side, version] = byNames(widget, "quiz", "drills", "side", "version");
  const [paper, printing] = [one(widget, ".pr-paper"), action(widget, "print")];
  const rules = new RulesMenu(widget).follow(draw, "worksheets");
  let offered = printablesWith(0);
  /** The question ids in the address. They are printed if they match no offered quiz. */
  let linked = /** @type {string[]} */ ([]);
  let lastDraw = 0;

  const freshNumber = () => String(1 + Math.floor(Math.random() * Number(number.max)));

  function openLink() {
    const asked = fields();
    linked = asked.get("questions")?.split(",").filter(Boolean) ?? [];
    offered = printablesWith(Number(asked.get("mix")));
    const wanted = offered.findIndex(
      ({ name, ids }) => name === asked.get("quiz") || (linked.length && `${ids}` === `${linked}`),
    );
    const titles = offered.map(({ name, title }) =>
      name && offered.some((other) => other.title === title && other.name !== name)
        ? `${title} (${name})`
        : title,
    );
    quiz.replaceChildren(
      linked.length && wanted < 0 ? new Option(say("script-paper-linked"), LINKED) : "",
      ...titles.flatMap((title, n) =>
        offered[n].listed || n === wanted ? new Option(title, `${n}`) : [],
      ),
      new Option(say("script-paper-drills"), DRILLS),
    );
    if (wanted >= 0 || asked.has(DRILLS)) quiz.value = wanted >= 0 ? `${wanted}` : DRILLS;
    number.value = asked.get(DRILLS) ?? freshNumber();
    const set = {
      rules: Object.fromEntries([...asked].filter(([key]) => !OWN_FIELDS.includes(key))),
    };
    if (set.rules.preset && !sameRules(set, rules.picked))
      rules.pick({ ...set, name: titleOfRules(set) });
    side.value = asked.get("show") === "key" ? "key" : "sheet";
    version.value = asked.get("version") === "B" ? "B" : "A";
    return draw(asked.has("quiz") && wanted < 0 ? say("script-paper-no-quiz") : "");
  }

  /** @returns {Promise<Worksheet>} */
  async function quizSheet() {
    const chosen = offered[Number(quiz.value)];
    const ids = chosen?.ids ?? [...new Set(linked)];
    const known = await catalogue.details("paper", ids);
    return {
      title: chosen?.title ?? say("script-paper-linked"),
      items: ids.flatMap((id) => known.get(id) ?? []),
      note: ids.every((id) => catalogue.about.has(id)) ? "" : say("script-paper-gone"),
    };
  }

  /** @returns {Promise<Worksheet>} */
  async function drillSheet() {
    if (!number.validity.valid) throw new Error(say("script-paper-number", { most: number.max }));
    const [{ picked }, seed] = [rules, number.valueAsNumber];
    await ready(widget);
    return {
      title: say("script-paper-drills-title", { rules: titleOf(picked), number: seed }),
      items: await call("classroom.worksheet", picked.rules, seed),
    };
  }

  async function draw(message = "") {
    const [thisDraw, isDrills] = [++lastDraw, quiz.value === DRILLS];
    const { name, mix, ids = linked } = offered[Number(quiz.value)] ?? {};
    const options = isDrills ? Object.entries(rules.picked.rules) : [];
    showLink({
      quiz: name ? encodeURIComponent(name) : null,
      questions: name || isDrills ? null : `${ids.map(encodeURIComponent)}`,
      mix: mix ? `${mix}` : null,
      drills: isDrills ? number.value : null,
      ...Object.fromEntries(options.map(([key, value]) => [key, encodeURIComponent(value)])),
      version: version.value,
      show: side.value,
    });
    part(widget, "drills").hidden = !isDrills;
    paper.hidden = printing.disabled = true;
    /** @type {Worksheet} */
    const { title, items, note } = await (isDrills ? drillSheet() : quizSheet()).catch((error) => ({
      title: "",
      items: [],
      note: messageOf(error),
    }));
    if (thisDraw !== lastDraw) return;
    notice(widget, ...[note || message].filter(Boolean));
    fillSheet(paper, title, items, version.value === "B" ? "B" : "A", side.value === "key");
    paper.hidden = printing.disabled = !items.length;
  }

  for (const control of [quiz, number, side, version]) control.onchange = () => draw();
  onActions(widget, {
    print: () => print(),
    fresh() {
      number.value = freshNumber();
      draw();
    },
  });
  onLink(["quiz", "questions", DRILLS], () => location.hash.includes("=") && openLink());
  await openLink();
}

/** @type {(paper: HTMLElement, title: string, items: Worksheet["items"], version: "A" | "B", isKey: boolean) => void} */
function fillSheet(paper, title, items, version, isKey) {
  // Version B starts halfway through the questions, so that each has a different number.
  const first = version === "B" ? Math.ceil(items.length / 2) : 0;
  const questions = [...items.slice(first), ...items.slice(0, first)].map((each) => {
    const below = isKey ? each.keys[version] : each.scene + each.blanks[version];
    return fromHtml("div", each.prompt + below);
  });
  one(paper, ".pr-page-top b").textContent = title;
  one(paper, ".pr-page-top span").textContent = say("script-paper-version", {
    side: isKey ? "key" : "sheet",
    version,
  });
  one(paper, ".pr-name-line").hidden = isKey;
  one(paper, ".pr-questions").replaceChildren(...questions);
}

/**
 * @typedef {object} Printable
 * @property {string} title
 * @property {string[]} ids Its questions' ids.
 * @property {boolean} listed If false, the menu has it only when a link asks for it.
 * @property {string} [name] The file name, if it is a quiz.
 * @property {number} [mix] The mix number, if it is a test.
 */

/**
 * Returns a function that lists the quizzes and tests. Given a `mix`, it adds that mix of each.
 * @type {(widget: HTMLElement, quizzes: import("./quizzes.js").Quizzes) => Promise<(mix: number) => Printable[]>}
 */
async function printables(widget, { files, mixes }) {
  const tests = mixes.filter(({ test }) => test);
  const [index] = tests.length ? await data(widget, "questions") : [];

  // A translated site doesn't list its untranslated quizzes.
  const ofFiles = files.map(({ name, title, left, questions }) => ({
    name,
    title,
    ids: questions.map(([id]) => id),
    listed: !left,
  }));
  /** @param {number} mix */
  const testsInMix = (mix) =>
    tests.map(({ title, files: used }) => {
      const names = used.map((file) => files[file].name);
      return {
        mix,
        title: mix ? say("script-hand-mix", { title, mix: `${mix}` }) : title,
        ids: testQuestions(index.questions, names, mix),
        listed: !mix,
      };
    });
  return (mix) => [...ofFiles, ...testsInMix(0), ...(mix ? testsInMix(mix) : [])];
}
