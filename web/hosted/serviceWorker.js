// Keeps a copy of the hosted page for when there is no network. The build puts the constants of
// worker-globals.d.ts in front.
// It answers only for its own files, and never deletes a cache, so whatever else is hosted or
// cached beside the page is left alone.

const CACHE = "cornice-page";
/** On a network slower than this, the copy opens instead. */
const PATIENCE_MS = 3000;

/** @param {string} file */
const addressOf = (file) => new URL(file, location.href).href;
const PAGE = addressOf("./");
const KEPT = [PAGE, ...FILES.map(addressOf)];
const COMPILER_SCRIPTS = COMPILER.scripts.map(addressOf);

/** @param {string} cacheName @param {string[]} addresses */
async function keepAnew(cacheName, addresses) {
  const requests = addresses.map((address) => new Request(address, { cache: "no-cache" }));
  await (await caches.open(cacheName)).addAll(requests);
}

/** Its scripts must be of the page's own release, also where that first opens offline. */
async function renewCompiler() {
  const used = await caches.match(COMPILER_SCRIPTS[0], { cacheName: COMPILER.cache });
  if (used) await keepAnew(COMPILER.cache, COMPILER_SCRIPTS);
}

addEventListener("install", (event) => {
  event.waitUntil(keepAnew(CACHE, KEPT));
  event.waitUntil(renewCompiler().catch(() => {}));
  // A page is one file, so a tab of the release before needs nothing of its old worker.
  skipWaiting();
});

addEventListener("activate", (event) => event.waitUntil(announce()));

addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (event.request.method !== "GET") return;
  if (KEPT.includes(address)) event.respondWith(freshOrKept(event, address, CACHE));
  if (COMPILER_SCRIPTS.includes(address))
    event.respondWith(freshOrKept(event, address, COMPILER.cache));
});

async function announce() {
  await clients.claim();
  for (const tab of await clients.matchAll()) tab.postMessage({ release: RELEASE });
}

/**
 * The network comes first, since a link may need the newest release.
 * @param {FetchEvent} event
 * @param {string} address
 * @param {string} cacheName
 */
async function freshOrKept(event, address, cacheName) {
  const fresh = fetch(event.request);
  event.waitUntil(fresh.then((response) => keep(address, response, cacheName)).catch(() => {}));
  const kept = await caches.match(address, { cacheName }).catch(() => undefined);
  if (!kept) return fresh;
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, slow]).catch(() => undefined);
  return response && response.status < 400 ? response : kept;
}

/** @param {string} address @param {Response} response @param {string} cacheName */
async function keep(address, response, cacheName) {
  if (!response.ok) return;
  const copy = response.clone();
  await (await caches.open(cacheName)).put(address, copy);
}
