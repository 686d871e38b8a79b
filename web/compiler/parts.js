/** @import { Part } from "./manifest.js" */
import { obtain } from "./download.js";

const PROGRESS_MS = 100;

/**
 * Obtains a worker's large files, and posts the progress to its `Toolchain`.
 * @param {Part[]} parts
 * @param {string[]} scripts What else is needed to use them offline.
 */
export async function loadParts(parts, scripts) {
  let last = 0;
  /** @param {number} fetched */
  function onProgress(fetched) {
    if (performance.now() - last < PROGRESS_MS) return;
    last = performance.now();
    postMessage({ fetched });
  }
  const contents = await obtain(parts, onProgress, scripts);
  postMessage({ fetched: Infinity });
  return {
    contents,
    /** Stands in for `fetch`, with which a package asks for its files. It gives each away once. @param {RequestInfo | URL} address */
    async fetchPart(address) {
      const name = String(address).replace(/.*\//, "");
      const content = contents.get(name);
      contents.delete(name);
      return new Response(content, { headers: { "content-type": "application/wasm" } });
    },
  };
}
