// Runs the engine in Pyodide. The first message says where it is; each later one is a request.

/** @typedef {import("./engine.js").Failure} Failure */

/** @param {Failure} failed The page ends this worker on the first. */
const fail = (failed) => self.postMessage({ failed });

/** @type {(name: string, args: string) => string} */
let answer;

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
    else fail({ fault: "other", detail });
  }
};

/** @param {{assets: string, root: string, pyodide: string, engine: string, bytes: number}} site */
async function boot({ assets, root, pyodide, engine, bytes }) {
  const indexURL = `${assets}${pyodide}/`;
  let received = 0;
  /** @param {number} size */
  const count = (size) => {
    received += size;
    self.postMessage({ progress: Math.min(1, received / bytes) });
  };

  // Start every download at once, and hand Pyodide the same responses when it asks for them.
  const wanted = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map(
    (name) => indexURL + name,
  );
  const [zip, addresses] = [`${assets}${engine}/engine.zip`, `${assets}data/addresses.json`];
  const downloads = new Map([...wanted, zip, addresses].map((url) => [url, download(url, count)]));
  const [{ loadPyodide }] = await Promise.all([
    import(`${indexURL}pyodide.mjs`).catch(unreachable),
    import(`${indexURL}pyodide.asm.mjs`).catch(unreachable),
    ...downloads.values(),
  ]);
  const fetchAfresh = self.fetch;
  self.fetch = (url, options) => downloads.get(String(url)) ?? fetchAfresh(url, options);

  const python = await loadPyodide({ indexURL });
  python.FS.writeFile("/engine.zip", new Uint8Array(await (await fetch(zip)).arrayBuffer()));
  python.runPython("import sys; sys.path.insert(0, '/engine.zip')");
  return python
    .pyimport("president_site.live.api")
    .connect(await (await fetch(addresses)).text(), root);
}

/** @type {(failure: Failure) => never} */
function giveUp(failure) {
  fail(failure);
  throw new Error(failure.fault);
}

const unreachable = () => giveUp({ fault: "unreachable" });

/** @type {(url: string, count: (size: number) => void) => Promise<Response>} */
async function download(url, count) {
  const response = await fetch(url).catch(unreachable);
  const file = url.split("/").at(-1);
  if (!response.ok) giveUp({ fault: "status", file, detail: response.status });
  if (url.endsWith(".wasm") && response.headers.get("content-type") !== "application/wasm")
    giveUp({ fault: "type", file });
  response
    .clone()
    .body?.pipeTo(new WritableStream({ write: (chunk) => count(chunk.length) }))
    .catch(() => fail({ fault: "cut-off", file }));
  return response;
}
