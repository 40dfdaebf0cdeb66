import { data } from "../common/data.js";
import { inputs, onActions, one, part } from "../common/dom.js";
import { download } from "../common/share.js";
import { site } from "../common/site.js";
import { backupText, readBackup, restore } from "./file.js";

const MAX_BYTES = 2_000_000;

const REFUSALS = {
  large: "That file is over 2 MB, too large to be a backup.",
  newer: "That file is from a newer version of this site.",
  damaged: "That is not a backup from this site, or it is damaged.",
};

/** @type {(count: number, one: string, many: string) => string[]} */
const some = (count, one, many) => (count ? [`${count} ${count > 1 ? many : one}`] : []);

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  const [picker] = inputs(widget);

  /** @param {File} file */
  async function take(file) {
    const backup = file.size > MAX_BYTES ? "large" : readBackup(await file.text());
    if (typeof backup === "string") return `${REFUSALS[backup]} Nothing was changed.`;
    const [stamps] = await data(widget, "stamps");
    const { answers, sets, games } = restore(backup, stamps, () =>
      confirm(
        "The file holds a different match. End the one you are playing here, and use the file's?",
      ),
    );
    const taken = [
      ...some(answers, "answer", "answers"),
      ...some(sets, "set of rules", "sets of rules"),
      ...some(games, "match", "matches"),
    ];
    return `Imported ${new Intl.ListFormat("en-GB").format(taken) || "nothing new"}. Any newer work here was kept.`;
  }

  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (file)
      Object.assign(one(widget, "[role=status]"), { textContent: await take(file), hidden: false });
    picker.value = "";
  };
  onActions(widget, {
    export: () => download("president-backup.json", backupText()),
    import: () => picker.click(),
  });

  const safe = await navigator.storage?.persisted?.().catch(() => false);
  part(widget, "safety").textContent = [
    "Your answers, rules and matches are only in this browser.",
    safe
      ? "It has agreed to keep them until you clear its data."
      : "It may delete them: Safari does after seven days without a visit.",
    site.offline ? "On an iPhone or iPad, an installed copy of the site starts empty." : "",
    "Export saves them all in one file.",
  ].join(" ");
}
