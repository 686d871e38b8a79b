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

addEventListener("install", (event) => {
  event.waitUntil(Promise.all(KEPT.map((address) => renew(address, CACHE))));
  event.waitUntil(Promise.allSettled([...COMPILER_SCRIPTS.map(renewIfUsed), learnRedirect()]));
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

/** A script must be of the page's own release, also where that first opens offline. @param {string} address */
async function renewIfUsed(address) {
  const used = await caches.match(address, { cacheName: COMPILER.cache });
  if (used) await renew(address, COMPILER.cache);
}

/**
 * No worker may answer for the folder's address without its last slash. But the browser keeps a
 * host's permanent redirect once it has seen it, and then follows it offline too.
 */
async function learnRedirect() {
  if (new URL(PAGE).pathname !== "/") await fetch(PAGE.slice(0, -1), { mode: "same-origin" });
}

/** Without `no-cache`, a file that came with no `Cache-Control` would not be asked for again for days. @param {RequestInfo} request */
const askHost = (request) => fetch(request, { cache: "no-cache" });

/** @param {string} address @param {string} cacheName */
async function renew(address, cacheName) {
  const response = await askHost(address);
  if (!(await isGenuine(address, response))) throw new Error(`${address} is not Cornice's`);
  await (await caches.open(cacheName)).put(address, response);
}

/** A host may answer 200 with a page of its own, for maintenance or a missing file. @param {string} address @param {Response} response */
async function isGenuine(address, response) {
  if (!response.ok) return false;
  const text = await response.clone().text();
  return address === PAGE ? text.includes('<meta name="release"') : /^\s*[^<\s]/.test(text);
}

/**
 * The network comes first, since a link may need the newest release.
 * @param {FetchEvent} event
 * @param {string} address
 * @param {string} cacheName
 */
async function freshOrKept(event, address, cacheName) {
  const fresh = askHost(event.request);
  const usable = fresh.then(async (response) => {
    // The host may be sending the visitor to sign in, or to the page's new home.
    if (response.type === "opaqueredirect") return response;
    if (!(await isGenuine(address, response))) return undefined;
    const copy = response.clone();
    event.waitUntil(caches.open(cacheName).then((cache) => cache.put(address, copy)));
    return response;
  });
  event.waitUntil(usable.catch(() => {}));
  const kept = await caches.match(address, { cacheName }).catch(() => undefined);
  if (!kept) return usable.then(() => fresh);
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([usable, slow]).catch(() => undefined)) ?? kept;
}
