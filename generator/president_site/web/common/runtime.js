// Where the files are that each tool needs in order to run.

import { assets, site } from "./site.js";

const { pyodide, bytes, engine, archives } = /** @type {import("./site.js").Runtime} */ (
  site.runtime
);

/** @param {string} name */
const ofPyodide = (name) => new URL(`${pyodide}/${name}`, assets).href;

/** What every tool needs, but for its archives. */
export const python = {
  bytes,
  indexURL: ofPyodide(""),
  files: {
    wasm: ofPyodide("pyodide.asm.wasm"),
    library: ofPyodide("python_stdlib.zip"),
    lock: ofPyodide("pyodide-lock.json"),
    loader: ofPyodide("pyodide.mjs"),
    glue: ofPyodide("pyodide.asm.mjs"),
    addresses: `${assets}${site.data}addresses.json`,
  },
};

/** @type {(tool: string) => {name: string, url: string, size: number}[]} */
export const archivesOf = (tool) =>
  Object.entries(archives)
    .filter(([name]) => name === "engine.zip" || name.split(/[-.]/).includes(tool))
    .map(([name, size]) => ({ name, size, url: `${assets}${engine}/${name}` }));
