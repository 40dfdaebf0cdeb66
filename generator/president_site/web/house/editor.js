import { linked, onLink, showLink } from "../common/address.js";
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
import { ignoreDoubleTaps } from "../common/input.js";
import { place } from "../common/place.js";
import { copy, messageOf, notice, shareLink } from "../common/share.js";
import { root, site } from "../common/site.js";
import { RulesMenu } from "./menu.js";
import { rankList } from "./ranks.js";
import { choose, chosen, house, laterForm, sameSet, withSet } from "./rules.js";
import { listSaved } from "./saved.js";

/**
 * @typedef {import("../common/site.js").NamedRules} NamedRules
 * @typedef {NamedRules & {link: string, yaml: string}} Draft
 * @typedef {object} Origin What the form was filled from.
 * @property {NamedRules} set
 * @property {boolean} saved It is one of the visitor's own, which saving under its name replaces.
 * @property {Record<string, string>} values
 */

const TOOLS = { "my-rulebook": "Rulebook", table: "Play", drills: "Drills", referee: "Referee" };

/** @param {NamedRules} set */
const isSaved = (set) => house.read().saved.some((each) => sameSet(each, set));

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  const form = /** @type {HTMLFormElement} */ (one(widget, "form"));
  const [[nameBox], problem] = [inputs(form, "[name=name]"), one(form, "[data-problem]")];
  const controls = inputs(form, "[name]:not([name=base])");
  const rankLists = all(form, "[data-ranks]").map(rankList);
  const [menu, { left, keep }] = [new RulesMenu(widget, "base"), place("editor")];
  /** @type {Origin} */
  let origin = { set: chosen(), saved: false, values: {} };

  const entered = () => Object.fromEntries(controls.map(({ name, value }) => [name, value]));
  const isEdited = () =>
    controls.some(({ name, value }) => value !== (origin.values[name] ?? value));
  const keepEdits = () =>
    keep(
      isEdited() || !sameSet(origin.set, chosen())
        ? { origin, edits: entered(), link: linked("rules") }
        : null,
    );
  const mayDropEdits = () => !isEdited() || confirm("Drop the changes that you have not saved?");

  /** @param {Record<string, string>} values */
  async function fill(values) {
    menu.show(origin.set);
    for (const control of controls) control.value = values[control.name] ?? control.value;
    for (const draw of rankLists) draw();
    await draft();
  }

  /** @type {(set: NamedRules, options?: {name?: string, typed?: boolean}) => Promise<void>} */
  async function load(set, { name = isSaved(set) ? set.name : "", typed = false } = {}) {
    try {
      origin = {
        set,
        saved: isSaved(set),
        values: { ...(await call("house.values", set.rules)), name },
      };
    } catch (error) {
      return notice(widget, messageOf(error));
    }
    await fill({ ...origin.values, name: typed ? nameBox.value : name });
  }

  /** @returns {Promise<Draft | undefined>} The form as rules, unless they contradict each other. */
  async function draft() {
    keepEdits();
    const made = await call("house.edit", entered(), nameBox.value);
    for (const control of controls) {
      const invalid = control.name === made.option;
      control.ariaInvalid = String(invalid);
      (control.closest("[data-ranks]") ?? control).toggleAttribute("data-invalid", invalid);
    }
    Object.assign(problem, { textContent: made.problem, hidden: !made.problem });
    action(form, "share").disabled = action(form, "yaml").disabled = Boolean(made.problem);
    if (made.problem) {
      one(form, "[data-invalid]")?.closest("details")?.setAttribute("open", "");
      return void announce(made.problem);
    }
    for (const line of all(form, "[data-sentence]"))
      line.textContent = made.sentences[line.dataset.sentence ?? ""];
    one(form, "pre").textContent = made.yaml;
    return made;
  }

  /** @type {(set: NamedRules, replaces?: NamedRules) => Promise<void>} */
  function save(set, replaces) {
    const others = house.read().saved.filter((each) => !(replaces && sameSet(each, replaces)));
    const { saved, kept } = withSet(others, set);
    origin.saved = false;
    house.update((mine) => Object.assign(mine, { saved }));
    use(kept, kept.name === set.name ? "" : `Other rules are already called “${set.name}”. `);
    return load(kept);
  }

  /** @param {NamedRules} set */
  function use(set, remark = "") {
    choose(set);
    showLink({});
    const tools = Object.entries(TOOLS).filter(([tool]) => site.pages[tool]);
    const onward = tools.map(([tool, label]) => link(label, new URL(site.pages[tool], root)));
    notice(widget, `${remark}The site now follows “${set.name}”.`, make("div.links", ...onward));
    widget.scrollIntoView();
  }

  /** The set in the form may have been renamed, changed or deleted, here or in another tab. */
  function followSaved() {
    const [{ set }, { saved }] = [origin, house.read()];
    if (origin.saved && !isSaved(set)) {
      const later = laterForm(set, saved);
      if (later?.name === set.name && !isEdited()) return load(later);
      const renamed = later?.name !== set.name && later;
      origin.saved = Boolean(renamed);
      if (renamed) {
        if (nameBox.value === set.name) nameBox.value = renamed.name;
        [origin.set, origin.values.name] = [renamed, renamed.name];
      }
    }
    menu.show(origin.set);
    keepEdits();
  }

  /** @param {boolean} fills Whether the link's rules go into the form. */
  async function openLink(fills) {
    const text = linked("rules");
    if (text === null) return;
    try {
      const shared = await call("house.open_link", text);
      if (fills) await load(shared, { name: shared.name });
      const accept = button("Use these rules", () => save(shared));
      notice(widget, `Somebody has shared “${shared.name}” with you. `, accept);
    } catch (error) {
      notice(widget, `${messageOf(error)} Your saved rules are as they were.`);
    }
  }

  /** @param {"link" | "yaml"} key */
  const drafted = async (key) => (await draft())?.[key] ?? Promise.reject(problem.textContent);
  /** @param {unknown} error */
  const report = (error) => notice(widget, messageOf(error));

  nameBox.oninput = keepEdits;
  form.onchange = ({ target }) =>
    target === menu.select
      ? load(menu.picked, { typed: nameBox.value !== origin.values.name })
      : draft();
  form.onsubmit = async (event) => {
    event.preventDefault();
    const made = await draft();
    if (!made) one(form, "[data-invalid]").focus();
    else save(made, origin.saved && made.name === origin.set.name ? origin.set : undefined);
  };
  onActions(widget, {
    share: () => shareLink(drafted("link")).catch(report),
    yaml: () => copy(drafted("yaml"), "YAML").catch(report),
  });
  ignoreDoubleTaps(widget);

  await ready(widget);
  const restored = left?.link === linked("rules");
  if (restored) {
    origin = left.origin;
    await fill(left.edits);
    await followSaved();
  } else await load(chosen());
  await openLink(!restored);
  listSaved(widget, {
    longestName: nameBox.maxLength,
    use(set) {
      use(set);
      if (!isEdited()) load(set);
    },
    edit(set) {
      if (!sameSet(set, origin.set) && mayDropEdits()) load(set);
      widget.scrollIntoView();
    },
  });
  form.hidden = false;
  house.watch(followSaved);
  onLink(["rules"], () => linked("rules") !== null && openLink(mayDropEdits()));
}
