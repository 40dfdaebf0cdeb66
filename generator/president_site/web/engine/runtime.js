// Where the files are that the engine needs in order to run.

import { assets, site } from "../common/site.js";

const { pyodide, bytes, engine } = /** @type {import("../common/site.js").Runtime} */ (
  site.runtime
);

/** @param {string} name */
const ofPyodide = (name) => new URL(`${pyodide}/${name}`, assets).href;

export const python = {
  bytes,
  indexURL: ofPyodide(""),
  files: {
    wasm: ofPyodide("pyodide.asm.wasm"),
    library: ofPyodide("python_stdlib.zip"),
    lock: ofPyodide("pyodide-lock.json"),
    loader: ofPyodide("pyodide.mjs"),
    glue: ofPyodide("pyodide.asm.mjs"),
    archive: `${assets}${engine}/engine.zip`,
    addresses: `${assets}${site.data}addresses.json`,
  },
};
