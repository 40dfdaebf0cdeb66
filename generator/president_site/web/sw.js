// Serves one whole version of the site from the cache. The build writes `self.BUILD` above this.
// A new version is downloaded in full, checked against its hashes, and only then offered.

/**
 * @typedef {Record<string, string>} Files Each path, as it is on disk, with its integrity hash.
 * @typedef {object} Build
 * @property {string} version
 * @property {string} top Where paths start. For a translation, that is above its scope.
 * @property {Files} pages
 * @property {Files} extras A host may withhold these.
 * @property {Files} runtime
 * @property {Record<string, string>} marks For each web page, a text that only this version holds.
 * @typedef {import("./common/faults.js").Failure} Unsaved
 */
const worker = /** @type {ServiceWorkerGlobalScope & {BUILD: Build}} */ (
  /** @type {unknown} */ (self)
);
const { version, pages, extras, runtime, marks } = worker.BUILD;
const hashes = { ...pages, ...extras, ...runtime };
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

/** @param {string} name Some hosts turn addresses to lower case, or drop a page's `.html`. */
const loosely = (name) =>
  name
    .normalize()
    .toLowerCase()
    .replace(/\.html$/, "");

// Links spell one name in many ways, so files are looked up by the name itself.
const known = new Map(Object.keys(hashes).map((path) => [loosely(plain(path)), path]));
for (const path of Object.keys(hashes)) known.set(plain(path), path);

/** @param {string} url Without its query. */
function fileAt(url) {
  // Unlike decodeURIComponent, this takes a stray "%" as it stands.
  const escaped = url.slice(home.length).replace(/[+&]/g, encodeURIComponent);
  const name = plain(new URLSearchParams(`name=${escaped}`).get("name") ?? "");
  return known.get(name) ?? known.get(loosely(name));
}

/**
 * Whether the host sent this version's file. Hosts add scripts to pages and recompress pictures,
 * so a page need only keep its mark, and a picture need only be a picture.
 * @type {(path: string, body: ArrayBuffer, type: string) => Promise<boolean>}
 */
async function isThisVersion(path, body, type) {
  if (path in marks) return new TextDecoder().decode(body).includes(marks[path]);
  if (path in extras && type.startsWith("image/")) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return hashes[path] === `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** @type {(path: string, cache: RequestCache) => Promise<Response | Unsaved>} */
async function download(path, cache) {
  const url = address(path);
  try {
    const response = await fetch(url, { cache });
    if (!response.ok) return { fault: "status", url, detail: response.status };
    const [body, type] = [await response.arrayBuffer(), response.headers.get("content-type")];
    if (!(await isThisVersion(path, body, type ?? ""))) return { fault: "altered", url };
    // A copy forgets any redirect, which a navigation would refuse.
    const copy = new Response(body, response);
    // A wrong type would stay wrong here after the host was mended.
    if (/\.m?js$/.test(url)) copy.headers.set("content-type", "text/javascript");
    if (url.endsWith(".wasm")) copy.headers.set("content-type", "application/wasm");
    return copy;
  } catch {
    return { fault: "unreachable", url };
  }
}

/** @param {string} path Fetched again for its headers, as a host may change its security policy. */
async function renew(path) {
  const cache = await caches.open(PAGES);
  // Merely revalidating would keep a header that the host has dropped.
  const got = await download(path, "reload");
  if (got instanceof Response) await cache.put(address(path), got);
}

/** @type {(name: string, files: Files) => Promise<unknown>} Fetches those that are missing. */
async function store(name, files) {
  const cache = await caches.open(name);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(files).filter((path) => !held.has(address(path)));
  const takeTurns = async () => {
    for (let path = missing.pop(); path; path = missing.pop()) {
      const got = await download(path, "no-cache");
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

/**
 * For what is not in this copy. On a host that turns addresses to lower case, the copy of a
 * translation such as `pt-BR` lies at `pt-br/`, and with no network only we can lead there.
 * @type {(request: Request, url: string, rest: string) => Promise<Response>}
 */
const passOn = (request, url, rest) =>
  fetch(request).catch(async (error) => {
    const lower = home + url.slice(home.length).toLowerCase();
    if (lower === url || !(await caches.match(url, { ignoreVary: true }))) throw error;
    return Response.redirect(lower + rest);
  });

/** @param {FetchEvent} event */
async function respond(event) {
  const { request } = event;
  const [, url, rest] = /** @type {string[]} */ (/^([^?#]*)(.*)/.exec(request.url));
  const path = fileAt(url);
  if (!path)
    return fileAt(`${url}/`) ? Response.redirect(`${url}/${rest}`) : passOn(request, url, rest);
  // Python's files are named for their content, so another language's copy of them will do.
  const cacheName = path in runtime ? undefined : PAGES;
  const found = await caches.match(address(path), { cacheName, ignoreVary: true });
  if (!found) return fetch(request);
  if (path in pages && ["document", "iframe", "worker"].includes(request.destination))
    event.waitUntil(renew(path));
  return ranged(request, found);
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
  if (request.method === "GET" && request.url.startsWith(home)) event.respondWith(respond(event));
});
