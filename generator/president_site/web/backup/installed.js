// On iOS a site that is added to the home screen gets its own, empty storage.
import { link, toast } from "../common/dom.js";
import { place } from "../common/place.js";
import { root, site } from "../common/site.js";
import { progress } from "../course/progress.js";
import { house } from "../house/rules.js";
import { matches } from "../table/saves.js";

const told = place("installed");
const page = site.pages.progress ?? site.pages.editor;
const isEmpty =
  !Object.keys(progress.read().answers).length && !house.read().chosen && !matches.read().own;
if (page !== undefined && isEmpty && !told.earlier && location.pathname === root.pathname) {
  told.keep(true);
  toast(
    "Used this site in your browser before? Export a backup there, to bring your work with you.",
    link("Import it here", new URL(page, root)),
  );
}
