// node compile.mjs PYODIDE ARCHIVE: has the Pyodide in that folder compile a zip file in place.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const COMPILE = `
import marshal
from importlib.util import MAGIC_NUMBER, source_hash
from zipfile import ZipFile

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: a header with no date in it.

with ZipFile("/in.zip") as sources, ZipFile("/out.zip", "w") as out:
    for name in sources.namelist():
        content = sources.read(name)
        if name.endswith(".py"):
            code = compile(content, name, "exec", dont_inherit=True, optimize=2)
            name += "c"
            content = MAGIC_NUMBER + UNCHECKED_HASH + source_hash(content) + marshal.dumps(code)
        out.writestr(name, content)
`;

/** @type {(indexURL: string, archive: string) => Promise<void>} */
async function compile(indexURL, archive) {
  const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
  const python = await loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" } });
  python.FS.writeFile("/in.zip", readFileSync(archive));
  python.runPython(COMPILE);
  writeFileSync(archive, python.FS.readFile("/out.zip"));
  console.log("compiled");
}

compile(...process.argv.slice(2)).catch((error) => {
  // Left to itself, Node would quote Pyodide's script, which is one line of a megabyte.
  console.error(String(error));
  process.exit(1);
});
