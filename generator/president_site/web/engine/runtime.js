// The URLs of Pyodide's files and of the engine's.

import { assets, site } from "../common/site.js";

const { pyodide, bytes, engine } = /** @type {import("../common/site.js").RuntimeFolders} */ (
  site.runtime
);

/** @param {string} name */
const pyodideFile = (name) => new URL(`${pyodide}/${name}`, assets).href;

export const python = {
  bytes,
  indexURL: pyodideFile(""),
  files: {
    wasm: pyodideFile("pyodide.asm.wasm"),
    library: pyodideFile("python_stdlib.zip"),
    lock: pyodideFile("pyodide-lock.json"),
    loader: pyodideFile("pyodide.mjs"),
    glue: pyodideFile("pyodide.asm.mjs"),
    archive: `${assets}${engine}/engine.zip`,
    addresses: `${assets}${site.data}addresses.json`,
  },
};
