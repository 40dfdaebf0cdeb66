import { inputs, make, one } from "../common/dom.js";

/** Two rows of keys, a rank and a count, that make one play. */
export class Picker {
  /** @type {Map<string, number>} */
  #most = new Map();

  /**
   * @param {HTMLElement} widget
   * @param {string} name
   */
  constructor(widget, name) {
    this.name = name;
    this.element = one(widget, `[data-picker=${name}]`);
    this.element.addEventListener("change", ({ target }) => {
      if (one(this.element, "[data-keys=rank]").contains(/** @type {Node} */ (target)))
        this.#sizes(...this.play);
    });
  }

  /** @returns {[rank: string, size: number]} */
  get play() {
    const [rank, size] = inputs(this.element, ":checked").map((key) => key.value);
    return [rank ?? "", Number(size ?? 1)];
  }

  /**
   * @param {[string, number][]} most Each rank, and the most cards that a play of it can hold.
   * @param {[string, number]} play
   */
  show(most, [rank, size]) {
    this.#most = new Map(most);
    const known = this.#most.has(rank) ? rank : most[0][0];
    this.#keys("rank", [...this.#most.keys()], known, (text) => text);
    this.#sizes(known, size);
  }

  /** @type {(rank: string, size: number) => void} */
  #sizes(rank, size) {
    const most = this.#most.get(rank) ?? 1;
    const sizes = Array.from({ length: most }, (_, n) => String(n + 1));
    this.#keys("size", sizes, String(Math.min(size, most)), (text) => `×${text}`);
  }

  /** @type {(row: string, values: string[], picked: string, label: (value: string) => string) => void} */
  #keys(row, values, picked, label) {
    const keys = values.map((value) => {
      const radio = Object.assign(make("input"), {
        type: "radio",
        name: `${this.name}-${row}`,
        value,
        checked: value === picked,
      });
      return make("label", radio, make("span", label(value)));
    });
    one(this.element, `[data-keys=${row}]`).replaceChildren(...keys);
  }
}
