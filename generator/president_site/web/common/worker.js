// Runs the engine in Pyodide. Each message comes with a port for its replies, and either loads a
// tool or calls one. The first also says where Python is.

/**
 * @typedef {import("./faults.js").Failure} Failure
 * @typedef {typeof import("./runtime.js").python} Python
 * @typedef {ReturnType<typeof import("./runtime.js").archivesOf>} Archives
 */

/** @type {any} */
let pyodide;

/** @type {(name: string, args: string) => string} */
let answer;

/** @type {Set<string>} The archives that have proved sound. */
const mounted = new Set();

self.onmessage = ({ data, ports: [port] }) => {
  if (data.tool) return load(data, port);
  try {
    port.postMessage(answer(data.name, data.args));
  } catch (error) {
    port.postMessage(JSON.stringify({ crash: lastLine(error) }));
  }
};

/** @param {any} error */
const lastLine = (error) => String(error.message).trim().split("\n").at(-1);

/** @type {(job: {tool: string, archives: Archives, python: Python, root: string}, port: MessagePort) => Promise<void>} */
async function load({ tool, archives, python, root }, port) {
  const missing = archives.filter(({ name }) => !mounted.has(name));
  const { library, lock, addresses } = python.files;
  const bytes = missing.reduce((sum, { size }) => sum + size, pyodide ? 0 : python.bytes);
  const downloads = new Downloads(port, bytes);
  // The files that Python reads, any of which may be why it fails.
  const suspects = [
    ...(pyodide ? [] : [library, lock, addresses]),
    ...missing.map(({ url }) => url),
  ];
  try {
    const [links, ...contents] = await Promise.all([
      pyodide ? "" : boot(python, downloads),
      ...missing.map(async ({ url }) => (await downloads.fetch(url)).arrayBuffer()),
    ]);
    for (const [at, { name }] of missing.entries())
      if (!mounted.has(name)) pyodide.FS.writeFile(`/${name}`, new Uint8Array(contents[at]));
    if (!answer) pyodide.pyimport("sys").path.insert(0, "/engine.zip");
    for (const { name } of missing)
      pyodide.pyimport("president_site.live.mounting").mount(`/${name}`);
    const api = pyodide.pyimport("president_site.live.api");
    api.opened(tool);
    if (!answer) {
      // What starting has made is here to stay, so the collector need never look at it.
      pyodide.pyimport("gc").freeze();
      pyodide.pyimport("gc").enable();
      answer = api.connect(links, root);
    }
    for (const { name } of missing) mounted.add(name);
    port.postMessage({ ready: true });
  } catch (error) {
    downloads.fail({ fault: "other", detail: lastLine(error), suspects });
  }
}

/** @type {(python: Python, downloads: Downloads) => Promise<string>} Gives the site's addresses. */
async function boot(
  { indexURL, files: { wasm, library, lock, loader, glue, addresses } },
  downloads,
) {
  // Start every download at once, and hand Pyodide the same responses when it asks for them.
  const responses = new Map(
    [wasm, library, lock, addresses].map((url) => [url, downloads.fetch(url)]),
  );
  const fetchAfresh = self.fetch;
  self.fetch = (url, options) => responses.get(String(url)) ?? fetchAfresh(url, options);
  // Pyodide would not compile until its scripts had run. If that fails, it waits for ever.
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
  [pyodide] = await Promise.all([booted, compiled]);
  return (await fetch(addresses)).text();
}

/** Tells the page how one load is getting on. It heeds only the first failure. */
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

  /** @type {(url: string, needed: string) => Promise<any>} `needed` is one of its exports. */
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
