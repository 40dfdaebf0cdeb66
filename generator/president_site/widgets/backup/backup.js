// The Export and Import buttons, and the note on how safe this browser's storage is.

import { data } from "../../web/common/data.js";
import { inputs, onActions, one, part } from "../../web/common/dom.js";
import { showText } from "../../web/common/notice.js";
import { download } from "../../web/common/share.js";
import { site } from "../../web/common/site.js";
import { say, series } from "../../web/common/words.js";
import { backupText, readBackup, restore } from "./file.js";

/** Larger than a full localStorage, so that any export can be imported. */
const MAX_BYTES = 16_000_000;

/** @param {HTMLElement} widget */
export default async function mount(widget) {
  const [picker] = inputs(widget);

  /** Imports a backup, and returns the message to show. @param {File} file */
  async function importFile(file) {
    const backup = file.size > MAX_BYTES ? "large" : readBackup(await file.text());
    if (typeof backup === "string") return say("script-backup-refused", { fault: backup });
    const [stamps] = await data(widget, "stamps");
    const added = restore(backup, stamps, () => confirm(say("script-backup-confirm-match")));
    if (!added) return say("script-backup-not-saved");
    const { answers, attempts, sets, games, rounds, evenings, results } = added;
    const counts = [
      answers && say("script-backup-answers", { count: answers }),
      attempts && say("script-backup-attempts", { count: attempts }),
      sets && say("script-backup-sets", { count: sets }),
      games && say("script-backup-matches", { count: games }),
      rounds && say("script-backup-rounds", { count: rounds }),
      evenings && say("script-backup-evenings", { count: evenings }),
      results && say("script-backup-results", { count: results }),
    ].filter((words) => words !== 0);
    const last = counts.pop();
    if (!last) return say("script-backup-nothing-new");
    const things = counts.length ? say("list-and", { first: series(counts), second: last }) : last;
    return say("script-backup-imported", { things });
  }

  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (file) showText(one(widget, "[role=status]"), await importFile(file));
    picker.value = "";
  };
  onActions(widget, {
    export: () => download(say("script-backup-file"), backupText()),
    import: () => picker.click(),
  });

  const safe = await navigator.storage?.persisted?.().catch(() => false);
  part(widget, "safety").textContent = [
    say("script-backup-local"),
    safe ? say("script-backup-safe") : say("script-backup-unsafe"),
    site.offline ? say("script-backup-installed") : "",
    say("script-backup-export"),
  ].join(" ");
}
