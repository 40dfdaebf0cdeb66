import { linked, onLink } from "../common/address.js";
import { action, button, onActions, one, part } from "../common/dom.js";
import { call, ready } from "../common/engine.js";
import { ignoreDoubleTaps } from "../common/input.js";
import { messageOf, notice, report } from "../common/notice.js";
import { place } from "../common/place.js";
import { copy, shareLink } from "../common/share.js";
import { site } from "../common/site.js";
import { say } from "../common/words.js";
import { RulesForm } from "./form.js";
import { RulesMenu } from "./menu.js";
import { chosen, house, storable, titleOf } from "./rules.js";
import { listSaved } from "./saved.js";
import { laterForm, sameSet, sameTitle } from "./sets.js";
import { saveAndUse, use } from "./using.js";

/**
 * @typedef {import("../common/site.js").NamedRules} NamedRules
 * @typedef {import("../types/calls.js").Finished} Finished
 * @typedef {object} Origin What the form was filled from.
 * @property {NamedRules} set
 * @property {boolean} saved It is one of the visitor's own, which saving under its name replaces.
 * @property {Record<string, string>} values
 */

/** @param {NamedRules} set */
const isSaved = (set) => house.read().saved.some((each) => sameSet(each, set));

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  const form = /** @type {HTMLFormElement} */ (one(widget, "form"));
  const fields = new RulesForm(widget, draft);
  const { nameBox } = fields;
  const [menu, { left, keep }] = [new RulesMenu(widget, "base"), place("editor")];
  /** @type {Origin} */
  let origin = { set: chosen(), saved: false, values: {} };

  const isRenamed = () => nameBox.value !== origin.values.name;
  const edits = () =>
    Object.entries(fields.values).filter(([name, text]) => text !== (origin.values[name] ?? text));
  const isEdited = () => edits().length > 0;
  const keepEdits = () =>
    keep(
      isEdited() || !sameSet(origin.set, chosen())
        ? {
            origin: { ...origin, set: storable(origin.set) },
            edits: fields.values,
            link: linked("rules"),
          }
        : null,
    );
  const mayDropEdits = () => !isEdited() || confirm(say("script-editor-confirm-drop"));

  /** @param {Record<string, string>} values */
  async function fill(values) {
    menu.show(origin.set);
    fields.fill(values);
    await draft();
  }

  /** @type {(set: NamedRules, options?: {name?: string, typed?: boolean}) => Promise<void>} */
  async function load(set, { name = isSaved(set) ? titleOf(set) : "", typed = false } = {}) {
    try {
      origin = {
        set,
        saved: isSaved(set),
        values: { ...(await call("editor.values", set.rules)), name },
      };
    } catch (error) {
      report(widget, error);
      // Stored rules may be damaged, or from a later release.
      return "name" in origin.values ? menu.show(origin.set) : load(site.presets[site.opening]);
    }
    await fill({ ...origin.values, name: typed ? nameBox.value : name });
  }

  /** @returns {Promise<Finished | null>} The form as rules, unless something in it is at fault. */
  async function draft() {
    keepEdits();
    // Rules with no name show their title in the box, which doesn't make it their name.
    const name = origin.set.name || isRenamed() ? nameBox.value : "";
    const made = await call("editor.edit", fields.values, name, origin.set.rules.preset);
    const { finished } = made;
    fields.show(made);
    action(form, "share").disabled = action(form, "yaml").disabled = !finished;
    part(form, "long-link").hidden = !finished?.long_link;
    if (finished) one(form, "pre").textContent = finished.yaml;
    return finished;
  }

  /** @param {NamedRules} set A slip of the thumb in that menu mustn't cost ten typed notes. */
  function startFrom(set) {
    const [before, values] = [origin, fields.values];
    const undo = () => {
      origin = before;
      notice(widget);
      menu.select.focus();
      return fill(values);
    };
    if (edits().some(([name]) => name !== "name"))
      notice(widget, say("script-editor-dropped"), " ", button(say("script-editor-undrop"), undo));
    return load(set, { typed: isRenamed() });
  }

  /** @type {(set: NamedRules, replaces?: NamedRules) => Promise<void>} */
  function save(set, replaces) {
    origin.saved = false;
    return load(saveAndUse(widget, set, replaces));
  }

  /** The set in the form may have been renamed, changed or deleted, here or in another tab. */
  function followSaved() {
    const [{ set }, { saved }] = [origin, house.read()];
    if (origin.saved && !isSaved(set)) {
      const later = laterForm(set, saved);
      if (later && sameTitle(later, set) && !isEdited()) return load(later);
      const renamed = later && !sameTitle(later, set) && later;
      origin.saved = Boolean(renamed);
      if (renamed) {
        if (nameBox.value === titleOf(set)) nameBox.value = titleOf(renamed);
        [origin.set, origin.values.name] = [renamed, titleOf(renamed)];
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
      if (fills) await load(shared, { name: titleOf(shared) });
      const accept = button(say("script-editor-accept"), () => save(shared));
      notice(widget, say("script-editor-shared", { rules: titleOf(shared) }), " ", accept);
    } catch (error) {
      notice(widget, say("script-editor-bad-link", { problem: messageOf(error) }));
    }
  }

  /** @param {"link" | "yaml"} key */
  const drafted = async (key) => (await draft())?.[key] ?? Promise.reject(fields.problem);

  menu.select.onchange = () => startFrom(menu.picked);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const made = await draft();
    if (!made) return fields.goToFault();
    const { set, saved } = origin;
    if (saved && !isRenamed()) save({ ...made, number: set.number }, set);
    else save(made, saved && sameTitle(made, set) ? set : undefined);
  };
  onActions(widget, {
    share: () => shareLink(drafted("link")).catch((error) => report(widget, error)),
    yaml: () => copy(drafted("yaml"), "yaml").catch((error) => report(widget, error)),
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
      use(widget, set);
      if (!isEdited()) load(set);
    },
    edit(set) {
      if (!sameSet(set, origin.set) && mayDropEdits()) load(set);
      widget.scrollIntoView();
    },
  });
  form.hidden = false;
  fields.specials.resume();
  house.watch(followSaved);
  onLink(["rules"], () => linked("rules") !== null && openLink(mayDropEdits()));
}
