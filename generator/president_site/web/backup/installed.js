// On iOS a site that is added to the home screen gets its own, empty storage.

import { link, toast } from "../common/dom.js";
import { place } from "../common/place.js";
import { root, site } from "../common/site.js";
import { say } from "../common/words.js";
import { progress } from "../course/progress.js";
import { house } from "../house/rules.js";
import { matches } from "../table/saves.js";

const told = place("installed");
const page = site.pages.progress ?? site.pages.editor;
const isEmpty =
  !Object.keys(progress.read().answers).length && !house.read().chosen && !matches.read().own;
if (page !== undefined && isEmpty && !told.earlier && location.pathname === root.pathname) {
  told.keep(true);
  toast(say("script-backup-offer"), link(say("script-backup-offer-link"), new URL(page, root)));
}
