// Runs the engine in Pyodide. Each message comes with a port for its replies. The first starts
// Python, and every other is a call.

/** @import {Failure} from "../common/faults.js" */
/** @import {python as PYTHON} from "./runtime.js" */

/** @type {(name: string, args: string) => string} */
let callEngine;
/** @type {MessagePort} Receives start-up progress and failures. The page uses the first failure. */
let startupPort;
let [bytesReceived, bytesExpected] = [0, 0];

self.onmessage = ({ data, ports: [port] }) => {
  if (data.python) return start(data, port);
  try {
    port.postMessage(callEngine(data.name, data.args));
  } catch (error) {
    port.postMessage(JSON.stringify({ crash: lastLine(error) }));
  }
};

/** @param {any} error */
const lastLine = (error) => String(error.message).trim().split("\n").at(-1);

/** @type {(job: {python: typeof PYTHON, root: string}, port: MessagePort) => Promise<void>} */
async function start({ python, root }, port) {
  const { library, lock, addresses, archive } = python.files;
  [startupPort, bytesExpected] = [port, python.bytes];
  try {
    const [pyodide, links, code] = await Promise.all([
      bootPyodide(python),
      download(addresses).then((response) => response.text()),
      download(archive).then((response) => response.arrayBuffer()),
    ]);
    pyodide.FS.writeFile("/engine.zip", new Uint8Array(code));
    pyodide.pyimport("sys").path.insert(0, "/engine.zip");
    callEngine = pyodide.pyimport("president_site.widgets.api").connect(links, root);
    // Objects made during start-up are never freed, so the garbage collector can skip them.
    pyodide.pyimport("gc").freeze();
    pyodide.pyimport("gc").enable();
    port.postMessage({ ready: true });
  } catch (error) {
    // Any of the files that Python reads may be why it failed.
    const suspects = [library, lock, addresses, archive];
    fail({ fault: "other", detail: lastLine(error), suspects });
  }
}

/** @param {typeof PYTHON} python */
async function bootPyodide({ indexURL, files: { wasm, library, lock, loader, glue } }) {
  // Start every download at once, and hand Pyodide the same responses when it asks for them.
  const responses = new Map([wasm, library, lock].map((url) => [url, download(url)]));
  const realFetch = self.fetch;
  self.fetch = (url, options) => responses.get(String(url)) ?? realFetch(url, options);
  // Compile the wasm now. Pyodide would start only after its scripts, and hang on a failure.
  /** @param {Error} error */
  const refused = ({ message }) => giveUp("other", wasm, message);
  const compiled = WebAssembly.compileStreaming(fetch(wasm)).catch(refused);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports).catch(refused) };
  };
  const booted = Promise.all([
    loadScript(loader, "loadPyodide"),
    loadScript(glue, "default"),
    ...responses.values(),
  ]).then(([{ loadPyodide }]) => loadPyodide({ indexURL }));
  const [pyodide] = await Promise.all([booted, compiled]);
  return pyodide;
}

/** @param {Failure} failed */
const fail = (failed) => startupPort.postMessage({ failed });

/** @type {(fault: Failure["fault"], url: string, detail?: string | number) => never} */
function giveUp(fault, url, detail) {
  fail({ fault, url, detail, suspects: [url] });
  throw new Error(fault);
}

/** @type {(url: string, needed: string) => Promise<any>} Fails unless it exports `needed`. */
async function loadScript(url, needed) {
  const module = await import(url).catch((error) =>
    giveUp(error instanceof TypeError ? "unreachable" : "damaged", url),
  );
  return needed in module ? module : giveUp("damaged", url);
}

/** Fetches a file, and posts the progress as it arrives. @param {string} url */
async function download(url) {
  const response = await fetch(url).catch(() => giveUp("unreachable", url));
  if (!response.ok) giveUp("status", url, response.status);
  const { body } = response.clone();
  body?.pipeTo(new WritableStream({ write: count })).catch(() => fail({ fault: "damaged", url }));
  return response;
}

/** @param {Uint8Array} chunk */
function count(chunk) {
  bytesReceived += chunk.length;
  startupPort.postMessage({ progress: Math.min(1, bytesReceived / bytesExpected) });
}
