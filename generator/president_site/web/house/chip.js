import { link } from "../shared/dom.js";
import { root, site } from "../shared/site.js";
import { chosen } from "./rules.js";

const chip = link("", new URL(site.pages.editor, root), ".rules-chip");

function draw() {
  chip.textContent = chosen().name;
  chip.ariaLabel = `Your rules: ${chip.textContent}. Change them`;
}

for (const event of ["pr-rules", "storage", "pageshow"]) addEventListener(event, draw);
draw();
document.querySelector(".md-header__title")?.after(chip);
