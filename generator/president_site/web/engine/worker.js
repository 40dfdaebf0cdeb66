// Runs the engine in Pyodide. Each message comes with a port for its replies. The first starts
// Python, and every other is a call.

/**
 * @typedef {import("../common/faults.js").Failure} Failure
 * @typedef {typeof import("./runtime.js").python} PythonFiles
 */

/** @type {(name: string, args: string) => string} */
let callEngine;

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

/** @type {(job: {python: PythonFiles, root: string}, port: MessagePort) => Promise<void>} */
async function start({ python, root }, port) {
  const { library, lock, addresses, archive } = python.files;
  const downloads = new Downloads(port, python.bytes);
  try {
    const [pyodide, links, code] = await Promise.all([
      bootPyodide(python, downloads),
      downloads.fetch(addresses).then((response) => response.text()),
      downloads.fetch(archive).then((response) => response.arrayBuffer()),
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
    downloads.fail({ fault: "other", detail: lastLine(error), suspects });
  }
}

/** @type {(python: PythonFiles, downloads: Downloads) => Promise<any>} */
async function bootPyodide({ indexURL, files: { wasm, library, lock, loader, glue } }, downloads) {
  // Start every download at once, and hand Pyodide the same responses when it asks for them.
  const responses = new Map([wasm, library, lock].map((url) => [url, downloads.fetch(url)]));
  const realFetch = self.fetch;
  self.fetch = (url, options) => responses.get(String(url)) ?? realFetch(url, options);
  // Compile the wasm now. Pyodide would start only after its scripts, and hang on a failure.
  /** @param {Error} error */
  const refused = ({ message }) => downloads.giveUp("other", wasm, message);
  const compiled = WebAssembly.compileStreaming(fetch(wasm)).catch(refused);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports).catch(refused) };
  };
  const booted = Promise.all([
    downloads.script(loader, "loadPyodide"),
    downloads.script(glue, "default"),
    ...responses.values(),
  ]).then(([{ loadPyodide }]) => loadPyodide({ indexURL }));
  const [pyodide] = await Promise.all([booted, compiled]);
  return pyodide;
}

/** Fetches files, and posts progress and failures to the page, which uses the first failure. */
class Downloads {
  #received = 0;

  /**
   * @param {MessagePort} port
   * @param {number} bytes
   */
  constructor(port, bytes) {
    this.port = port;
    this.bytes = bytes;
  }

  /** @param {Failure} failed */
  fail(failed) {
    this.port.postMessage({ failed });
  }

  /** @type {(fault: Failure["fault"], url: string, detail?: string | number) => never} */
  giveUp(fault, url, detail) {
    this.fail({ fault, url, detail, suspects: [url] });
    throw new Error(fault);
  }

  /** @type {(url: string, needed: string) => Promise<any>} It must export `needed`. */
  async script(url, needed) {
    const module = await import(url).catch((error) =>
      this.giveUp(error instanceof TypeError ? "unreachable" : "damaged", url),
    );
    return needed in module ? module : this.giveUp("damaged", url);
  }

  /** @param {string} url */
  async fetch(url) {
    const response = await fetch(url).catch(() => this.giveUp("unreachable", url));
    if (!response.ok) this.giveUp("status", url, response.status);
    response
      .clone()
      .body?.pipeTo(new WritableStream({ write: (chunk) => this.#count(chunk.length) }))
      .catch(() => this.fail({ fault: "damaged", url }));
    return response;
  }

  /** @param {number} size */
  #count(size) {
    this.#received += size;
    this.port.postMessage({ progress: Math.min(1, this.#received / this.bytes) });
  }
}
