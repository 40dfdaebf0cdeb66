// Serves one whole version of the site from the cache. The build writes `self.BUILD` above this.
// A new version is downloaded in full, checked against its hashes, and only then offered.

/**
 * @typedef {Record<string, string>} Files Each path, with its integrity hash.
 * @typedef {{version: string, pages: Files, runtime: Files}} Build
 */
const worker = /** @type {ServiceWorkerGlobalScope & {BUILD: Build}} */ (
  /** @type {unknown} */ (self)
);
const { version, pages, runtime } = worker.BUILD;
const { scope } = worker.registration;
const [PREFIX, RUNTIME] = [`president ${scope} `, `president-runtime ${scope}`];

/** @param {string} path */
const address = (path) =>
  new URL(path, scope).href.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

/** @type {(name: string, files: Files) => Promise<unknown>} */
async function store(name, files) {
  const cache = await caches.open(name);
  return Promise.all(
    Object.entries(files).map(async ([path, integrity]) => {
      if (await cache.match(address(path))) return;
      const response = await fetch(address(path), { integrity, cache: "no-cache" });
      // A copy forgets any redirect, which a navigation would refuse.
      await cache.put(address(path), new Response(response.body, response));
    }),
  );
}

async function install() {
  await store(PREFIX + version, pages);
  if (await caches.has(RUNTIME)) await store(RUNTIME, runtime);
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== PREFIX + version) await caches.delete(name);
  }
  if (await caches.has(RUNTIME)) {
    const [cache, wanted] = [await caches.open(RUNTIME), Object.keys(runtime).map(address)];
    for (const kept of await cache.keys()) if (!wanted.includes(kept.url)) await cache.delete(kept);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = address(request.url);
  /** @type {(url: string, cacheName?: string) => Promise<Response | undefined>} */
  const cached = (url, cacheName = PREFIX + version) => caches.match(url, { cacheName });
  const found = (await cached(url)) ?? (await cached(url, RUNTIME));
  return found ?? ((await cached(`${url}/`)) ? Response.redirect(`${url}/`) : fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take-over" ? worker.skipWaiting() : store(RUNTIME, runtime));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope))
    event.respondWith(respond(request));
});
