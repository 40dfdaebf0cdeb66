// Says what went wrong with something stored. Nothing loads this until then.

import { toast } from "./dom.js";
import { say } from "./words.js";

/** @typedef {"newer" | "damaged" | "blocked" | "full"} Trouble */

/** @type {(trouble: Trouble, store: string) => void} */
export default (trouble, store) =>
  toast(
    {
      newer: say("script-store-newer", { store }),
      damaged: say("script-store-damaged", { store }),
      blocked: say("script-store-blocked", { store }),
      full: say("script-store-full", { store }),
    }[trouble],
  );
