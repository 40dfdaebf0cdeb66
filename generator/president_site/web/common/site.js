/**
 * @typedef {Record<string, string>} Rules A preset and its changes. Only the engine reads them.
 * @typedef {{name: string, rules: Rules}} NamedRules
 * @typedef {object} Site
 * @property {Record<string, string>} pages Where each tool is, from the root.
 * @property {(NamedRules & {key: string})[]} presets
 * @property {number} opening The preset that a first visit starts with.
 * @property {{pyodide: string, engine: string, bytes: number} | null} runtime
 * @property {boolean} offline
 */

/** @type {Site} */
export const site = JSON.parse(document.getElementById("pr-site")?.textContent ?? "");
export const assets = new URL("../", import.meta.url);
export const root = new URL("../../", assets);
