// Serves every function of the module to a `LatestJobWorker`.

/** @import { Instance } from "../../wasm/instance.js" */
/** @import { Progress } from "../model/types.js" */
import { expose, transferHandlers } from "comlink";
import { instantiate } from "../../wasm/instance.js";

/** @typedef {typeof service & Instance} Service */

const PROGRESS_MS = 100;

/** Posts a search's progress now and then. A proxy would not do: a busy worker cannot serve it. */
function progressPoster() {
  let last = performance.now();
  return (/** @type {Progress} */ progress) => {
    if (performance.now() - last < PROGRESS_MS) return;
    last = performance.now();
    postMessage({ progress });
  };
}

const service = {
  /** @param {WebAssembly.Module} module */
  async start(module) {
    const library = await instantiate(module, progressPoster);
    Object.assign(service, library);
  },
};

// Comlink would send only an error's name, message and stack, and lose its code and its place.
const thrown = /** @type {import("comlink").TransferHandler<any, any>} */ (
  transferHandlers.get("throw")
);
transferHandlers.set("throw", {
  ...thrown,
  serialize(/** @type {{ value: unknown }} */ marked) {
    const [sent, transferred] = thrown.serialize(marked);
    if (sent.isError) Object.assign(sent.value, marked.value);
    return [sent, transferred];
  },
});

expose(service);
