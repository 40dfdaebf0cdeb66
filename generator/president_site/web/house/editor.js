import {
  action,
  all,
  announce,
  button,
  inputs,
  link,
  make,
  onActions,
  one,
} from "../common/dom.js";
import { call, ready } from "../common/engine.js";
import { copy, linked, messageOf, notice, shareLink } from "../common/share.js";
import { root, site } from "../common/site.js";
import { RulesMenu } from "./menu.js";
import { choose, chosen, house, sameRules } from "./rules.js";

/**
 * @typedef {import("../common/site.js").NamedRules} NamedRules
 * @typedef {NamedRules & {link: string, yaml: string}} Draft
 */

const TOOLS = { "my-rulebook": "Rulebook", table: "Play", drills: "Drills", referee: "Referee" };

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  const form = /** @type {HTMLFormElement} */ (one(widget, "form"));
  const [nameBox] = inputs(form, "[name=name]");
  const problem = one(form, "[data-problem]");
  const menu = new RulesMenu(widget, (named) => load(named).then(keepEdits), "base");
  /** The saved set that is being edited, which saving under the same name replaces. */
  let editing = "";

  const entered = () => Object.fromEntries(new FormData(form));
  /** With the tab's history, so that a reload or Back finds them again. */
  const keepEdits = () => history.replaceState({ edits: entered(), editing }, "");

  /** @param {Record<string, string>} values */
  function fill(values) {
    for (const control of inputs(form, "[name]"))
      control.value = values[control.name] ?? control.value;
  }

  /** @param {NamedRules} named */
  async function load(named, shared = false) {
    try {
      fill(await call("house.values", named.rules));
    } catch (error) {
      return notice(widget, messageOf(error));
    }
    menu.show(named);
    const isSaved = house
      .read()
      .saved.some((mine) => mine.name === named.name && sameRules(mine, named));
    editing = isSaved ? named.name : "";
    nameBox.value = isSaved || shared ? named.name : "";
    await draft();
  }

  /** @returns {Promise<Draft | undefined>} The form as rules, unless they contradict each other. */
  async function draft() {
    const made = await call("house.edit", entered(), nameBox.value);
    for (const control of inputs(form, "[name]"))
      control.ariaInvalid = String(control.name === made.option);
    Object.assign(problem, { textContent: made.problem, hidden: !made.problem });
    action(form, "share").disabled = Boolean(made.problem);
    if (made.problem) {
      form.querySelector("[aria-invalid=true]")?.closest("details")?.setAttribute("open", "");
      return void announce(made.problem);
    }
    for (const line of all(form, "[data-sentence]"))
      line.textContent = made.sentences[line.dataset.sentence ?? ""];
    one(form, "pre").textContent = made.yaml;
    return made;
  }

  /** @param {NamedRules} named */
  function save({ name, rules }) {
    const kept = { name, rules };
    if (!site.presets.some((preset) => preset.name === name && sameRules(preset, kept))) {
      house.update((mine) => {
        const others = mine.saved.filter(
          (each) => each.name !== name || !(name === editing || sameRules(each, kept)),
        );
        const taken = [...site.presets, ...others].map((each) => each.name);
        for (let n = 2; taken.includes(kept.name); n += 1)
          kept.name = `${name.slice(0, 54)} (${n})`;
        mine.saved = [...others, kept];
      });
    }
    use(kept);
  }

  /** @param {NamedRules} named */
  function use(named) {
    choose(named);
    history.replaceState(null, "", location.pathname);
    const tools = Object.entries(TOOLS).filter(([tool]) => site.pages[tool]);
    const onward = make(
      "div.links",
      ...tools.map(([tool, label]) => link(label, new URL(site.pages[tool], root))),
    );
    notice(widget, `The site now follows “${named.name}”.`, onward);
    widget.scrollIntoView();
    listSaved();
    load(named);
  }

  /** @param {NamedRules} named */
  function remove(named) {
    if (!confirm(`Delete “${named.name}”?`)) return;
    house.update((mine) => {
      mine.saved = mine.saved.filter(({ name }) => name !== named.name);
    });
    if (chosen().name === named.name) choose(null);
    notice(widget, `“${named.name}” was deleted.`);
    listSaved();
    load(chosen());
  }

  /** @param {NamedRules} named */
  function rename(named) {
    const name = prompt("A new name", named.name)?.trim().slice(0, nameBox.maxLength);
    if (!name || name === named.name) return;
    house.update((mine) => {
      mine.saved = mine.saved.filter((each) => each.name !== named.name);
    });
    editing = "";
    save({ ...named, name });
  }

  function listSaved() {
    const rows = house.read().saved.map((named) => {
      const inUse = named.name === chosen().name;
      const actions = Object.entries({
        [inUse ? "Edit" : "Use"]: use,
        Rename: rename,
        Delete: remove,
      });
      const buttons = actions.map(([label, run]) => button(label, () => run(named), ".quiet"));
      return make("div", make("span", named.name, inUse ? " (in use)" : ""), ...buttons);
    });
    one(widget, ".pr-saved").replaceChildren(
      ...(rows.length ? [make("b", "Your saved rules"), ...rows] : []),
    );
  }

  async function openLink() {
    const text = linked("rules");
    if (text === null) return;
    try {
      const shared = await call("house.open_link", text);
      await load(shared, true);
      notice(
        widget,
        `Somebody has shared “${shared.name}” with you. `,
        button("Use these rules", () => save(shared)),
      );
    } catch (error) {
      notice(widget, `${messageOf(error)} Your saved rules are as they were.`);
    }
  }

  form.oninput = keepEdits;
  form.onchange = ({ target }) => target !== menu.select && draft();
  form.onsubmit = (event) => {
    event.preventDefault();
    draft().then((made) => (made ? save(made) : one(form, "[aria-invalid=true]").focus()));
  };
  onActions(widget, {
    share: () => draft().then((made) => made && shareLink(made.link)),
    yaml: () => draft().then((made) => made && copy(made.yaml, "YAML")),
  });
  listSaved();
  await ready(widget);
  await load(chosen());
  await openLink();
  if (history.state?.edits) {
    fill(history.state.edits);
    editing = history.state.editing;
    await draft();
  }
  form.hidden = false;
  addEventListener("hashchange", openLink);
}
