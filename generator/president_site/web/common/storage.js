// Keeps a visitor's data in localStorage, and copes when that is full, blocked or damaged.

import { toast } from "./dom.js";
import { storagePrefix } from "./site.js";
import { say } from "./words.js";

/** @import {Messages} from "../types/messages.js" */
/** @typedef {"newer" | "damaged" | "blocked" | "full"} StorageProblem */

let askedToPersist = false;

/** Asks the browser not to evict our data. Firefox prompts, so wait until the visitor has acted. */
function askToPersist() {
  if (askedToPersist || !navigator.userActivation?.hasBeenActive) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * One versioned value in localStorage. It is read afresh for every change, so that tabs build on
 * each other's writes. A change that can't be saved stays in memory until the next save succeeds.
 * @template {{version: number}} T
 */
export class Stored {
  /** @type {{text: string, replaces: string | null} | undefined} Ignored once another tab saves. */
  #unsaved;
  /** @type {StorageProblem | undefined} Kept so that a warning is not repeated. */
  #lastWarning;
  /** @type {((damaged: any) => T) | undefined} Extracts the valid parts of a damaged value. */
  salvage;

  /**
   * @param {Messages["script-store-full"][0]["store"]} name
   * @param {T} empty
   * @param {(value: any) => boolean} isValid
   * @param {(older: any) => T} [migrate] Turns a value of an older version into the current one.
   */
  constructor(name, empty, isValid, migrate = (older) => older) {
    this.key = storagePrefix + name;
    this.name = name;
    this.empty = empty;
    this.isValid = isValid;
    this.migrate = migrate;
  }

  /** @type {(text: string) => T | "newer" | "damaged"} */
  parse(text) {
    try {
      const { version } = this.empty;
      const found = JSON.parse(text);
      if (found.version > version) return "newer";
      const value = found.version < version ? this.migrate(found) : found;
      if (value.version === version && this.isValid(value)) return value;
    } catch {}
    return "damaged";
  }

  read() {
    return this.#load().value;
  }

  /** Whether this tab's last change reached storage. */
  get isSaved() {
    return !this.#unsaved;
  }

  /**
   * @param {(value: T) => unknown} change
   * @returns {boolean} Whether the changed value was saved. If not, the visitor is told why.
   */
  update(change) {
    const { value, stored, mayWrite } = this.#load();
    change(value);
    const text = JSON.stringify(value);
    const saved = mayWrite && this.#save(text);
    this.#unsaved = saved ? undefined : { text, replaces: stored };
    askToPersist();
    dispatchEvent(new StorageEvent("storage", { key: this.key }));
    return saved;
  }

  /** Sets some of the value's fields, as `update` would. @param {Partial<T>} fields */
  assign(fields) {
    return this.update((value) => Object.assign(value, fields));
  }

  /** @param {(inOtherTab: boolean) => unknown} changed Called after a change in any tab. */
  watch(changed) {
    window.addEventListener("storage", ({ key, isTrusted }) => {
      if ((key ?? this.key) === this.key) changed(isTrusted);
    });
    // Back can restore a cached page, which has missed any changes.
    window.addEventListener("pageshow", ({ persisted }) => persisted && changed(true));
  }

  /** @returns {{value: T, stored: string | null, mayWrite: boolean}} */
  #load() {
    let stored = null;
    /** @type {T | StorageProblem} */
    let found;
    try {
      stored = localStorage.getItem(this.key);
      found = stored === null ? structuredClone(this.empty) : this.parse(stored);
    } catch {
      found = "blocked";
    }
    const rest = found === "damaged" ? this.#salvaged(stored ?? "") : null;
    if (found === "damaged" && !this.#setAside(stored ?? "", rest)) found = "full";
    if (typeof found === "string") this.#warn(found);
    const usable =
      typeof found === "object" ? found : JSON.parse(rest ?? JSON.stringify(this.empty));
    return {
      value: this.#unsaved?.replaces === stored ? JSON.parse(this.#unsaved.text) : usable,
      stored: found === "damaged" ? rest : stored,
      mayWrite: typeof found === "object" || found === "damaged",
    };
  }

  /** @param {string} text */
  #save(text) {
    try {
      localStorage.setItem(this.key, text);
      this.#lastWarning = undefined;
      return true;
    } catch {
      this.#warn("full");
      return false;
    }
  }

  /**
   * Moves a damaged value to a key of its own, and returns whether there was room to.
   * @param {string} damaged What is stored, but can't be read.
   * @param {string | null} rest Its valid parts, which take its place.
   */
  #setAside(damaged, rest) {
    try {
      localStorage.setItem(`${this.key}:damaged`, damaged);
      if (rest) localStorage.setItem(this.key, rest);
      else localStorage.removeItem(this.key);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} damaged */
  #salvaged(damaged) {
    try {
      const rest = this.parse(JSON.stringify(this.salvage?.(JSON.parse(damaged))));
      if (typeof rest === "object") return JSON.stringify(rest);
    } catch {}
    return null;
  }

  /** @param {StorageProblem} problem */
  #warn(problem) {
    if (problem === this.#lastWarning) return;
    this.#lastWarning = problem;
    const store = this.name;
    const messages = {
      newer: say("script-store-newer", { store }),
      damaged: say("script-store-damaged", { store }),
      blocked: say("script-store-blocked", { store }),
      full: say("script-store-full", { store }),
    };
    toast(messages[problem]);
  }
}

/** @param {unknown} value */
export const isText = (value) => typeof value === "string";

/** @type {(value: unknown, test: (item: any) => boolean) => boolean} */
export const isListOf = (value, test) => Array.isArray(value) && value.every(test);

/** @type {(value: unknown, test: (item: any) => boolean) => boolean} */
export const isRecordOf = (value, test) =>
  Object.getPrototypeOf(value) === Object.prototype && Object.values(Object(value)).every(test);

/** Whether two values have the same JSON. @type {(a: unknown, b: unknown) => boolean} */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export const randomId = () => String(crypto.getRandomValues(new BigUint64Array(1)));
