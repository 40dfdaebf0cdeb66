// Runs the engine in Pyodide. The first message says where it is; each later one is a request.

/** @typedef {import("./faults.js").Failure} Failure */

/** @param {Failure} failed The page ends this worker on the first. */
const fail = (failed) => self.postMessage({ failed });

/** @type {(name: string, args: string) => string} */
let answer;

/** @type {string[]} The files that Python reads, any of which may be why it won't start. */
let suspects = [];

self.onmessage = async ({ data, ports: [reply] }) => {
  try {
    if (reply) return reply.postMessage(answer(data.name, data.args));
    answer = await boot(data);
    self.postMessage({ ready: true });
  } catch (error) {
    const detail = String(/** @type {Error} */ (error).message)
      .trim()
      .split("\n")
      .at(-1);
    if (reply) reply.postMessage(JSON.stringify({ crash: detail }));
    else fail({ fault: "other", detail, suspects });
  }
};

/** @param {Record<"assets" | "data" | "root" | "pyodide" | "engine", string> & {bytes: number}} site */
async function boot({ assets, data, root, pyodide, engine, bytes }) {
  const indexURL = `${assets}${pyodide}/`;
  let received = 0;
  /** @param {number} size */
  const count = (size) => {
    received += size;
    self.postMessage({ progress: Math.min(1, received / bytes) });
  };

  // Start every download at once, and hand Pyodide the same responses when it asks for them.
  const [wasm, ...read] = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map(
    (name) => indexURL + name,
  );
  const [zip, addresses] = [`${assets}${engine}/engine.zip`, `${assets}${data}addresses.json`];
  suspects = [...read, zip, addresses];
  const downloads = new Map([wasm, ...suspects].map((url) => [url, download(url, count)]));
  const [{ loadPyodide }] = await Promise.all([
    script(`${indexURL}pyodide.mjs`, "loadPyodide"),
    script(`${indexURL}pyodide.asm.mjs`, "default"),
    ...downloads.values(),
  ]);
  const fetchAfresh = self.fetch;
  self.fetch = (url, options) => downloads.get(String(url)) ?? fetchAfresh(url, options);
  // Pyodide only logs a failure here, and then waits for ever.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...args) =>
    instantiateStreaming(...args).catch(({ message }) => giveUp("other", wasm, message));

  const python = await loadPyodide({ indexURL });
  python.FS.writeFile("/engine.zip", new Uint8Array(await (await fetch(zip)).arrayBuffer()));
  python.runPython("import sys; sys.path.insert(0, '/engine.zip')");
  return python
    .pyimport("president_site.live.api")
    .connect(await (await fetch(addresses)).text(), root);
}

/** @type {(fault: Failure["fault"], url: string, detail?: string | number) => never} */
function giveUp(fault, url, detail) {
  fail({ fault, url, detail, suspects: [url] });
  throw new Error(fault);
}

/** @type {(url: string, needed: string) => Promise<any>} `needed` is one of its exports. */
async function script(url, needed) {
  const module = await import(url).catch((error) =>
    giveUp(error instanceof TypeError ? "unreachable" : "damaged", url),
  );
  return needed in module ? module : giveUp("damaged", url);
}

/** @type {(url: string, count: (size: number) => void) => Promise<Response>} */
async function download(url, count) {
  const response = await fetch(url).catch(() => giveUp("unreachable", url));
  if (!response.ok) giveUp("status", url, response.status);
  response
    .clone()
    .body?.pipeTo(new WritableStream({ write: (chunk) => count(chunk.length) }))
    .catch(() => fail({ fault: "damaged", url }));
  return response;
}
