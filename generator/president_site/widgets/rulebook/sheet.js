// The Print button of a rules sheet.

import { onActions } from "../../web/common/dom.js";

/** @param {HTMLElement} sheet */
export default function mount(sheet) {
  onActions(sheet, { print: () => print() });
}
