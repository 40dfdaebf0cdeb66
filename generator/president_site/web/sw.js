// Serves one whole version of the site from the cache. The build writes `self.BUILD` above this.
// A new version is downloaded in full, checked against its hashes, and only then offered.

/**
 * @typedef {Record<string, string>} Files Each path, as it is on disk, with its integrity hash.
 * @typedef {{version: string, top: string, pages: Files, extras: Files, runtime: Files}} Build A
 *   host may withhold `extras`. Paths start from `top`, which for a translation is above its scope.
 * @typedef {import("./common/faults.js").Failure} Unsaved
 */
const worker = /** @type {ServiceWorkerGlobalScope & {BUILD: Build}} */ (
  /** @type {unknown} */ (self)
);
const { version, pages, extras, runtime } = worker.BUILD;
const { registration } = worker;
const { scope } = registration;
const [PREFIX, RUNTIME] = [`president ${scope} `, `president-runtime ${scope}`];
const home = new URL(`./${worker.BUILD.top}`, scope).href;
const PAGES = PREFIX + version;
// A browser fails requests outright when a thousand or so are waiting.
const AT_ONCE = 12;

/** @param {string} path */
const plain = (path) => path.replace(/(^|\/)index\.html$/, "$1");

/** @param {string} path */
const address = (path) => home + plain(path).split("/").map(encodeURIComponent).join("/");

// Links spell one name in many ways, so files are looked up by the name itself.
const paths = Object.keys({ ...pages, ...extras, ...runtime });
const known = new Map(paths.map((path) => [plain(path).normalize(), path]));
for (const path of paths) known.set(plain(path), path);

/** @param {string} url Without its query. */
function fileAt(url) {
  // Unlike decodeURIComponent, this takes a stray "%" as it stands.
  const escaped = url.slice(home.length).replace(/[+&]/g, encodeURIComponent);
  const name = plain(new URLSearchParams(`name=${escaped}`).get("name") ?? "");
  return known.get(name) ?? known.get(name.normalize());
}

/** @type {(url: string, integrity: string) => Promise<Response | Unsaved>} */
async function download(url, integrity) {
  try {
    const response = await fetch(url, { integrity, cache: "no-cache" });
    // A copy forgets any redirect, which a navigation would refuse.
    const copy = new Response(response.body, response);
    // A wrong type would stay wrong here after the host was mended.
    if (/\.m?js$/.test(url)) copy.headers.set("content-type", "text/javascript");
    if (url.endsWith(".wasm")) copy.headers.set("content-type", "application/wasm");
    return copy;
  } catch {
    // A failed integrity check says nothing of why.
    try {
      const response = await fetch(url, { cache: "no-cache" });
      if (!response.ok) return { fault: "status", url, detail: response.status };
      await response.blob();
      return { fault: "altered", url };
    } catch {
      return { fault: "unreachable", url };
    }
  }
}

/** @type {(name: string, files: Files) => Promise<unknown>} Fetches those that are missing. */
async function store(name, files) {
  const cache = await caches.open(name);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(files).filter((path) => !held.has(address(path)));
  const takeTurns = async () => {
    for (let path = missing.pop(); path; path = missing.pop()) {
      const got = await download(address(path), files[path]);
      if (got instanceof Response) await cache.put(address(path), got);
      else if (path in extras && [403, 404].includes(Number(got.detail))) console.warn(got);
      else throw got;
    }
  };
  return Promise.all(Array.from({ length: AT_ONCE }, takeTurns)).finally(() => missing.splice(0));
}

/** An empty database marks that the runtime is wanted, as any site on the host may delete caches. */
function wantRuntime() {
  const request = indexedDB.open(RUNTIME);
  return new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = resolve;
  });
}

async function isRuntimeWanted() {
  if (await caches.has(RUNTIME)) return true;
  const marks = await indexedDB.databases?.().catch(() => []);
  return marks?.some(({ name }) => name === RUNTIME);
}

async function fill() {
  await store(PAGES, { ...extras, ...pages });
  if (await isRuntimeWanted()) await wantRuntime().then(() => store(RUNTIME, runtime));
}

/** @param {Error | Unsaved} error Every open page hears of it, and it is thrown on. */
async function tell(error) {
  const unsaved =
    error instanceof Error
      ? { fault: error.name === "QuotaExceededError" ? "full" : "other", detail: error.message }
      : error;
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true }))
    if (page.url.startsWith(scope)) page.postMessage({ unsaved });
  throw error;
}

/**
 * Once a newer version is out, this one's files are gone from the host by no fault of its own.
 * @param {() => unknown} [filled]
 */
const refill = (filled) =>
  fill().then(filled, async (error) => {
    if (!registration.installing && !registration.waiting) await tell(error);
  });

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== PAGES) await caches.delete(name);
  }
  if (await caches.has(RUNTIME)) {
    const [cache, wanted] = [await caches.open(RUNTIME), Object.keys(runtime).map(address)];
    for (const kept of await cache.keys()) if (!wanted.includes(kept.url)) await cache.delete(kept);
  }
  await worker.clients.claim();
}

/**
 * The part that a Range header asks for, without which audio and video can't seek. As RFC 9110
 * allows, several ranges at once get the whole file.
 * @type {(request: Request, whole: Response) => Promise<Response>}
 */
async function ranged({ headers: asked }, whole) {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/i.exec(asked.get("range") ?? "") ?? [];
  const current = [null, whole.headers.get("etag"), whole.headers.get("last-modified")];
  const isValid = first && last ? Number(first) <= Number(last) : first || last;
  if (!isValid || !current.includes(asked.get("if-range"))) return whole;
  const body = await whole.blob();
  const start = first ? Number(first) : Math.max(0, body.size - Number(last));
  const end = first && last ? Math.min(Number(last) + 1, body.size) : body.size;
  if (start >= end)
    return new Response(null, {
      status: 416,
      headers: { "content-range": `bytes */${body.size}` },
    });
  const headers = new Headers(whole.headers);
  headers.delete("content-encoding");
  headers.set("content-length", String(end - start));
  headers.set("content-range", `bytes ${start}-${end - 1}/${body.size}`);
  return new Response(body.slice(start, end), { status: 206, headers });
}

/** @param {Request} request */
async function respond(request) {
  const [, url, rest] = /** @type {string[]} */ (/^([^?#]*)(.*)/.exec(request.url));
  const path = fileAt(url);
  if (!path) return fileAt(`${url}/`) ? Response.redirect(`${url}/${rest}`) : fetch(request);
  // Python's files are named for their content, so another language's copy of them will do.
  const cacheName = path in runtime ? undefined : PAGES;
  const found = await caches.match(address(path), { cacheName, ignoreVary: true });
  return found ? ranged(request, found) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill().catch(tell)));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  const confirm = () => event.source?.postMessage("runtime-kept");
  if (event.data === "keep-runtime")
    event.waitUntil(caches.open(RUNTIME).then(() => refill(confirm)));
  if (event.data === "refill") event.waitUntil(refill());
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(home)) event.respondWith(respond(request));
});
