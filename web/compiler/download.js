// Fetches the compiler's large files, and keeps them. Each is named after its content, so a new
// release of the page fetches only those that have changed.

/** @import { Part } from "./manifest.js" */
import { CACHE, SCRIPTS } from "./manifest.js";

const fetchFromHost = globalThis.fetch.bind(globalThis);

/** @param {string} file */
const addressOf = (file) => new URL(file, location.href).href;

/** Over plain HTTP, or where storage is blocked, there is none, and each visit fetches anew. */
const openCache = async () => globalThis.caches?.open(CACHE).catch(() => undefined);

/** @param {Part} part @param {(bytes: number) => void} onBytes */
async function fetchPart({ file, bytes }, onBytes) {
  const response = await fetchFromHost(addressOf(file));
  if (!response.ok || !response.body) throw new Error(`${file}: status ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const body = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  if (body.byteLength !== bytes) throw new Error(`${file}: ${body.byteLength} of ${bytes} bytes`);
  return body;
}

/** @param {ArrayBuffer} body */
const unzipped = (body) =>
  new Response(new Response(body).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** Other copies of Cornice on the same site have other folders. @param {Cache} cache @param {Part[]} parts */
async function tidy(cache, parts) {
  const wanted = [...SCRIPTS, ...parts.map(({ file }) => file)].map(addressOf);
  for (const { url } of await cache.keys()) {
    const ours = new URL("./", url).href === addressOf("./");
    if (ours && !wanted.includes(url)) await cache.delete(url);
  }
  // For the service worker to answer with, when there is no network.
  await cache.addAll(SCRIPTS.map(addressOf));
}

/**
 * @param {Part[]} parts
 * @param {(bytes: number) => void} onProgress How much has come from the host so far.
 * @returns {Promise<Map<string, ArrayBuffer>>} Each part's content, by its name.
 */
export async function obtain(parts, onProgress) {
  const cache = await openCache();
  let fetched = 0;
  /** @param {Part} part */
  async function contentOf(part) {
    const address = addressOf(part.file);
    const kept = await cache?.match(address);
    // Gzip's checksum finds a damaged copy, which is then fetched again.
    const sound = await kept
      ?.arrayBuffer()
      .then(unzipped)
      .catch(() => undefined);
    if (sound) return sound;
    const body = await fetchPart(part, (bytes) => {
      fetched += bytes;
      onProgress(fetched);
    }).catch(({ message }) => {
      throw Object.assign(new Error(message), { name: "NetworkError" });
    });
    const content = await unzipped(body);
    await cache?.put(address, new Response(body)).catch(() => {});
    return content;
  }
  const contents = await Promise.all(parts.map(contentOf));
  if (cache) await tidy(cache, parts).catch(() => {});
  return new Map(parts.map(({ name }, index) => [name, contents[index]]));
}
