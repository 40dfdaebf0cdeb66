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

/** @param {string} name A file that the build wrote. */
export async function data(name) {
  const response = await fetch(new URL(`data/${name}.json`, assets));
  if (!response.ok) throw new Error(`The site answered ${response.status}.`);
  return JSON.parse((await response.text()).replaceAll("@root/", root.href));
}
