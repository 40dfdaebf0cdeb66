import { offerReload } from "./dom.js";
import { shelf } from "./site.js";

/** @typedef {import("./store-trouble.js").Trouble} Trouble */

let askedToPersist = false;

/** Browsers may delete what was not asked for. Firefox prompts, so wait until the visitor has acted. */
function askToPersist() {
  if (askedToPersist || !navigator.userActivation?.hasBeenActive) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * One versioned value in localStorage. It is read afresh for every change, so that tabs build on
 * each other's writes. Where storage fails, the value lives on in memory.
 * @template {{version: number}} T
 */
export class Stored {
  /** @type {T | undefined} */
  #unsaved;

  /**
   * @param {"progress" | "rules" | "match" | "record" | "settings" | "pad" | "results"} name
   * @param {T} empty
   * @param {(value: any) => boolean} isSound
   */
  constructor(name, empty, isSound) {
    this.key = shelf + name;
    this.name = name;
    this.empty = empty;
    this.isSound = isSound;
  }

  /** @param {string} text */
  parse(text) {
    try {
      const value = JSON.parse(text);
      if (value.version > this.empty.version) return "newer";
      if (value.version === this.empty.version && this.isSound(value))
        return /** @type {T} */ (value);
    } catch {}
    return "damaged";
  }

  /** @returns {T} */
  read() {
    if (this.#unsaved) return this.#unsaved;
    try {
      const text = localStorage.getItem(this.key);
      const found = text === null ? structuredClone(this.empty) : this.parse(text);
      if (typeof found === "object") return found;
      if (found === "newer") return this.#keepInMemory(found);
      localStorage.setItem(`${this.key}:damaged`, text ?? "");
      localStorage.removeItem(this.key);
      this.#tell(found);
      return structuredClone(this.empty);
    } catch {
      return this.#keepInMemory("blocked");
    }
  }

  /** @param {(value: T) => unknown} change */
  update(change) {
    const value = this.read();
    change(value);
    try {
      if (!this.#unsaved) localStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      this.#keepInMemory("full", value);
    }
    askToPersist();
    dispatchEvent(new StorageEvent("storage", { key: this.key }));
  }

  /** @param {(elsewhere: boolean) => unknown} changed Called after a change, made here or elsewhere. */
  watch(changed) {
    window.addEventListener("storage", ({ key, isTrusted }) => {
      if ((key ?? this.key) === this.key) changed(isTrusted);
    });
    // Back can restore a page that has slept through changes.
    window.addEventListener("pageshow", ({ persisted }) => persisted && changed(true));
  }

  /** @param {Trouble} trouble */
  #tell(trouble) {
    import("./store-trouble.js").then((it) => it.default(trouble, this.name), offerReload);
  }

  /** @param {Trouble} why */
  #keepInMemory(why, value = structuredClone(this.empty)) {
    this.#tell(why);
    this.#unsaved = value;
    return value;
  }
}

/** @type {(value: unknown, test: (item: any) => boolean) => boolean} */
export const isRecordOf = (value, test) =>
  Object.getPrototypeOf(value) === Object.prototype && Object.values(Object(value)).every(test);
