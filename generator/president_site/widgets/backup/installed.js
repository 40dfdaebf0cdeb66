// Offers to import a backup when the site is opened from the home screen with nothing stored. On
// iOS such a site gets its own, empty storage.

import { link, toast } from "../../web/common/dom.js";
import { place } from "../../web/common/place.js";
import { root, site } from "../../web/common/site.js";
import { say } from "../../web/common/words.js";
import { storedRules } from "../../web/rules/rules.js";
import { progress } from "../quiz/progress.js";
import { matches } from "../table/games/saves.js";

const offered = place("installed");
const page = site.pages.progress ?? site.pages.editor;
const isEmpty =
  !Object.keys(progress.read().answers).length && !storedRules.read().chosen && !matches.read().own;
if (page !== undefined && isEmpty && !offered.earlier && location.pathname === root.pathname) {
  offered.keep(true);
  toast(say("script-backup-offer"), link(say("script-backup-offer-link"), new URL(page, root)));
}
