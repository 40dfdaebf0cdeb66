import { link } from "../common/dom.js";
import { root, site } from "../common/site.js";
import { house } from "./rules.js";

const chip = link("", new URL(site.pages.editor, root), ".rules-chip");

function draw() {
  // Until the visitor has chosen, a preset's name here would read as a label for the page.
  const name = house.read().chosen?.name;
  chip.textContent = name ?? "Your rules";
  chip.ariaLabel = chip.title = name ? `Your rules: ${name}` : "Your rules";
}

house.watch(draw);
draw();
document.querySelector(".md-header__title")?.after(chip);
