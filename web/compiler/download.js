// Fetches the large files that lie beside the page, and keeps them. Each is named after its content, so a new
// release of the page fetches only those that have changed.

/** @import { Part } from "./manifest.js" */
import { CACHE } from "./manifest.js";

const fetchFromHost = globalThis.fetch.bind(globalThis);

/** @param {string} file */
const addressOf = (file) => new URL(file, location.href).href;

/** Over plain HTTP, or where storage is blocked, there is none, and each visit fetches anew. */
const openCache = async () => globalThis.caches?.open(CACHE).catch(() => undefined);

/** Gzip's checksum finds a damaged copy. @param {ArrayBuffer} body */
const unzipped = (body) =>
  new Response(new Response(body).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/**
 * @param {Part} part
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onBytes How many have come so far.
 */
async function fetchPart({ file, bytes }, cache, onBytes) {
  const response = await fetchFromHost(addressOf(file), { cache });
  if (!response.ok || !response.body) throw new Error(`${file}: status ${response.status}`);
  let count = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      count += chunk.length;
      onBytes(count);
      stream.enqueue(chunk);
    },
  });
  const body = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  if (body.byteLength !== bytes) throw new Error(`${file}: ${body.byteLength} of ${bytes} bytes`);
  const content = await unzipped(body).catch(() => {
    throw new Error(`${file}: checksum`);
  });
  return { body, content };
}

/** A part's address, whatever its content. @param {string} address */
const withoutHash = (address) => address.replace(/\.\w+\.bin$/, "");

/** Whatever else is in the cache belongs to another tool, or to another copy of Cornice. @param {Cache} cache @param {Part[]} parts */
async function dropOlder(cache, parts) {
  const current = parts.map(({ file }) => addressOf(file));
  for (const { url } of await cache.keys()) {
    const outdated = !current.includes(url) && current.map(withoutHash).includes(withoutHash(url));
    if (outdated) await cache.delete(url);
  }
}

/** For the service worker to answer with, when there is no network. @param {Cache} cache @param {string} script */
async function keepScript(cache, script) {
  const response = await fetchFromHost(addressOf(script), { cache: "no-cache" });
  const isScript = response.ok && response.headers.get("content-type")?.includes("javascript");
  if (isScript) await cache.put(addressOf(script), response);
}

/**
 * Throws a `NetworkError` if a part does not arrive whole.
 * @param {Part[]} parts
 * @param {(bytes: number) => void} onProgress How much has come from the host so far.
 * @param {string[]} scripts What else is needed to use the parts offline.
 * @returns {Promise<Map<string, ArrayBuffer>>} Each part's content, by its name.
 */
export async function obtain(parts, onProgress, scripts) {
  const cache = await openCache();
  const fetched = parts.map(() => 0);
  /** @param {Part} part @param {number} index */
  async function contentOf(part, index) {
    const address = addressOf(part.file);
    const kept = await cache?.match(address);
    const sound = await kept
      ?.arrayBuffer()
      .then(unzipped)
      .catch(() => undefined);
    if (sound) return sound;
    /** @param {number} bytes */
    const onBytes = (bytes) => {
      fetched[index] = bytes;
      onProgress(fetched.reduce((sum, count) => sum + count));
    };
    // The browser's own cache would give the same damaged answer again.
    const { body, content } = await fetchPart(part, "default", onBytes)
      .catch(() => fetchPart(part, "reload", onBytes))
      .catch(({ message }) => {
        throw Object.assign(new Error(message), { name: "NetworkError" });
      });
    await cache?.put(address, new Response(body)).catch(() => {});
    return content;
  }
  const contents = await Promise.all(parts.map(contentOf));
  if (cache) {
    const keeping = scripts.map((script) => keepScript(cache, script));
    await Promise.allSettled([dropOlder(cache, parts), ...keeping]);
  }
  return new Map(parts.map(({ name }, index) => [name, contents[index]]));
}
