// The service worker. It serves one whole version of the site from the cache. A new version is
// downloaded in full, checked against its hashes, and only then offered. `pipeline/offline.py`
// writes `self.BUILD` above this code.

/**
 * @typedef {Record<string, string>} FileHashes Each path, as it is on disk, with its hash.
 * @typedef {object} OfflineBuild
 * @property {string} version
 * @property {string} top The folder that paths start from: for a translation, above the scope.
 * @property {FileHashes} pages The site cannot work without these.
 * @property {FileHashes} extras Optional files, which are skipped if the host answers 403 or 404.
 * @property {FileHashes} runtime Pyodide, which is cached only once a page asks for that.
 * @property {Record<string, string>} marks For each web page, a text that only this version holds.
 * @typedef {import("./common/faults.js").Failure} CacheFailure
 */
const worker = /** @type {ServiceWorkerGlobalScope & {BUILD: OfflineBuild}} */ (
  /** @type {unknown} */ (self)
);
const { version, pages, extras, runtime, marks } = worker.BUILD;
const hashes = { ...pages, ...extras, ...runtime };
const { registration } = worker;
const { scope } = registration;
const [PREFIX, RUNTIME_CACHE] = [`president ${scope} `, `president-runtime ${scope}`];
const home = new URL(`./${worker.BUILD.top}`, scope).href;
const PAGES_CACHE = PREFIX + version;
// A browser fails requests outright when a thousand or so are waiting.
const AT_ONCE = 12;

/** @param {string} path */
const withoutIndex = (path) => path.replace(/(^|\/)index\.html$/, "$1");

/** @param {string} path */
const address = (path) => home + withoutIndex(path).split("/").map(encodeURIComponent).join("/");

/** Some hosts turn addresses to lower case, or drop `.html`. @param {string} name */
const looseName = (name) =>
  name
    .normalize()
    .toLowerCase()
    .replace(/\.html$/, "");

// A URL can be escaped in many ways, so files are looked up by their decoded names.
const pathsByName = new Map(
  Object.keys(hashes).map((path) => [looseName(withoutIndex(path)), path]),
);
for (const path of Object.keys(hashes)) pathsByName.set(withoutIndex(path), path);

/** The path of the file that a URL without a query names, if any. @param {string} url */
function fileAt(url) {
  // Unlike decodeURIComponent, this takes a stray "%" as it stands.
  const escaped = url.slice(home.length).replace(/[+&]/g, encodeURIComponent);
  const name = withoutIndex(new URLSearchParams(`name=${escaped}`).get("name") ?? "");
  return pathsByName.get(name) ?? pathsByName.get(looseName(name));
}

/**
 * Whether the host sent this version's file. Hosts add scripts to pages and recompress pictures,
 * so a page passes if it holds its text from `marks`, and a picture if it has an image type.
 * @type {(path: string, body: ArrayBuffer, type: string) => Promise<boolean>}
 */
async function isThisVersion(path, body, type) {
  if (path in marks) return new TextDecoder().decode(body).includes(marks[path]);
  if (path in extras && type.startsWith("image/")) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return hashes[path] === `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** @type {(path: string, cache: RequestCache) => Promise<Response | CacheFailure>} */
async function download(path, cache) {
  const url = address(path);
  try {
    const response = await fetch(url, { cache });
    if (!response.ok) return { fault: "status", url, detail: response.status };
    const [body, type] = [await response.arrayBuffer(), response.headers.get("content-type")];
    if (!(await isThisVersion(path, body, type ?? ""))) return { fault: "altered", url };
    // Browsers refuse a redirected response for a page load. A copy loses the `redirected` flag.
    const copy = new Response(body, response);
    // A wrong type would stay in the cache after the host was fixed.
    if (/\.m?js$/.test(url)) copy.headers.set("content-type", "text/javascript");
    if (url.endsWith(".wasm")) copy.headers.set("content-type", "application/wasm");
    return copy;
  } catch {
    return { fault: "unreachable", url };
  }
}

/** Refetches a file, as its host may change the security policy header. @param {string} path */
async function renew(path) {
  const cache = await caches.open(PAGES_CACHE);
  // Merely revalidating would keep a header that the host has dropped.
  const got = await download(path, "reload");
  if (got instanceof Response) await cache.put(address(path), got);
}

/** @type {(name: string, files: FileHashes) => Promise<unknown>} Caches the missing files. */
async function store(name, files) {
  const cache = await caches.open(name);
  const cached = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(files).filter((path) => !cached.has(address(path)));
  const downloadRest = async () => {
    for (let path = missing.pop(); path; path = missing.pop()) {
      const got = await download(path, "no-cache");
      if (got instanceof Response) await cache.put(address(path), got);
      else if (path in extras && [403, 404].includes(Number(got.detail))) console.warn(got);
      else throw got;
    }
  };
  return Promise.all(Array.from({ length: AT_ONCE }, downloadRest)).finally(() =>
    missing.splice(0),
  );
}

/** Records that Pyodide is wanted by making an empty database, which outlives a deleted cache. */
function wantRuntime() {
  const request = indexedDB.open(RUNTIME_CACHE);
  return new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = resolve;
  });
}

async function isRuntimeWanted() {
  if (await caches.has(RUNTIME_CACHE)) return true;
  const databases = await indexedDB.databases?.().catch(() => []);
  return databases?.some(({ name }) => name === RUNTIME_CACHE);
}

async function fill() {
  await store(PAGES_CACHE, { ...extras, ...pages });
  if (await isRuntimeWanted()) await wantRuntime().then(() => store(RUNTIME_CACHE, runtime));
}

/** Posts the error to every open page, then rethrows it. @param {Error | CacheFailure} error */
async function reportToPages(error) {
  const unsaved =
    error instanceof Error
      ? { fault: error.name === "QuotaExceededError" ? "full" : "other", detail: error.message }
      : error;
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true }))
    if (page.url.startsWith(scope)) page.postMessage({ unsaved });
  throw error;
}

/**
 * Caches missing files. A failure is expected once a newer version is out, so then it is ignored.
 * @param {() => unknown} [filled]
 */
const refill = (filled) =>
  fill().then(filled, async (error) => {
    if (!registration.installing && !registration.waiting) await reportToPages(error);
  });

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== PAGES_CACHE) await caches.delete(name);
  }
  if (await caches.has(RUNTIME_CACHE)) {
    const [cache, wanted] = [await caches.open(RUNTIME_CACHE), Object.keys(runtime).map(address)];
    for (const kept of await cache.keys()) if (!wanted.includes(kept.url)) await cache.delete(kept);
  }
  await worker.clients.claim();
}

/**
 * The part that a Range header asks for, without which audio and video can't seek. As RFC 9110
 * allows, several ranges at once get the whole file.
 * @type {(request: Request, whole: Response) => Promise<Response>}
 */
async function requestedRange({ headers: asked }, whole) {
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

/**
 * Fetches a file that is not in this copy. If that fails, it redirects to the lower-case address:
 * on a host that lower-cases addresses, the copy of a translation such as `pt-BR` is at `pt-br/`.
 * @type {(request: Request, url: string, rest: string) => Promise<Response>}
 */
const fetchUncached = (request, url, queryAndHash) =>
  fetch(request).catch(async (error) => {
    const lower = home + url.slice(home.length).toLowerCase();
    if (lower === url || !(await caches.match(url, { ignoreVary: true }))) throw error;
    return Response.redirect(lower + queryAndHash);
  });

/** @param {Request} request */
async function respond(request) {
  const [, url, queryAndHash] = /** @type {string[]} */ (/^([^?#]*)(.*)/.exec(request.url));
  const path = fileAt(url);
  if (!path)
    return fileAt(`${url}/`)
      ? Response.redirect(`${url}/${queryAndHash}`)
      : fetchUncached(request, url, queryAndHash);
  // Python's files are named for their content, so another language's copy of them will do.
  const cacheName = path in runtime ? undefined : PAGES_CACHE;
  const found = await caches.match(address(path), { cacheName, ignoreVary: true });
  if (!found) return fetch(request);
  // Not under `waitUntil`, where a connection that hangs would hold up an update.
  if (path in pages && ["document", "iframe", "worker"].includes(request.destination)) renew(path);
  return requestedRange(request, found);
}

worker.addEventListener("install", (event) => event.waitUntil(fill().catch(reportToPages)));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  const confirm = () => event.source?.postMessage("runtime-kept");
  if (event.data === "keep-runtime")
    event.waitUntil(caches.open(RUNTIME_CACHE).then(() => refill(confirm)));
  if (event.data === "refill") event.waitUntil(refill());
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(home)) event.respondWith(respond(request));
});
