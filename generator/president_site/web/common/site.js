/**
 * @typedef {import("../types/calls.js").NamedRules & {number?: number}} NamedRules `number` tells
 *   apart sets that have no name, and would have the same title.
 * @typedef {NamedRules & {key: string, family: string, title: string, changes: Record<string, string>}} Preset
 * @typedef {object} Site
 * @property {Record<string, string>} pages Where each tool is, from the root.
 * @property {Record<string, string>} defaults Each option's value, unless a preset `changes` it.
 * @property {Preset[]} presets
 * @property {number} opening The preset that a first visit starts with.
 * @property {{pyodide: string, engine: string, bytes: number} | null} runtime
 * @property {string} data The folder of this language's data files, within `assets`.
 * @property {boolean} offline
 */

/** @type {Site} */
export const site = JSON.parse(document.getElementById("pr-site")?.textContent ?? "");
export const assets = new URL("../", import.meta.url);
export const root = new URL("../../", assets);
