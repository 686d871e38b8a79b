// Keeps a copy of the hosted page for when there is no network. The build puts two constants
// in front: RELEASE, and FILES, the names of the files beside the page.
// It answers only for its own files, and never deletes a cache, so whatever else is hosted or
// cached beside the page is left alone.

const CACHE = "cornice-page";
/** On a network slower than this, the copy opens instead. */
const PATIENCE_MS = 3000;

/** @param {string} file */
const addressOf = (file) => new URL(file, location.href).href;
const PAGE = addressOf("./");
const KEPT = [PAGE, ...FILES.map(addressOf)];

addEventListener("install", (event) => {
  const requests = KEPT.map((address) => new Request(address, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
  // A page is one file, so a tab of the release before needs nothing of its old worker.
  skipWaiting();
});

addEventListener("activate", (event) => event.waitUntil(announce()));

addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (event.request.method === "GET" && KEPT.includes(address)) {
    event.respondWith(freshOrKept(event, address));
  }
});

async function announce() {
  await clients.claim();
  for (const tab of await clients.matchAll()) tab.postMessage({ release: RELEASE });
}

/** The network comes first, since a link may need the newest release. @param {FetchEvent} event @param {string} address */
async function freshOrKept(event, address) {
  const fresh = fetch(event.request);
  event.waitUntil(fresh.then((response) => keep(address, response)).catch(() => {}));
  const kept = await caches.match(address, { cacheName: CACHE }).catch(() => undefined);
  if (!kept) return fresh;
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, slow]).catch(() => undefined);
  return response && response.status < 400 ? response : kept;
}

/** @param {string} address @param {Response} response */
async function keep(address, response) {
  if (!response.ok) return;
  const copy = response.clone();
  await (await caches.open(CACHE)).put(address, copy);
}
