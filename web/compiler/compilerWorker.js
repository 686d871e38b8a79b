// Holds Clang, for `code/languages/cpp.js`.

/** @import { Part } from "./manifest.js" */
import { expose } from "comlink";
import { Clang } from "./clang.js";
import { compile } from "./compile.js";
import { obtain } from "./download.js";

const PROGRESS_MS = 100;

/** @type {Clang} */
let clang;

const service = {
  /** @param {Part[]} parts */
  async load(parts) {
    let last = 0;
    const contents = await obtain(parts, (fetched) => {
      if (performance.now() - last < PROGRESS_MS) return;
      last = performance.now();
      postMessage({ fetched });
    });
    postMessage({ fetched: Infinity });
    // The package takes `fetch` as it loads, and asks it for its files.
    globalThis.fetch = async (address) => {
      const name = String(address).replace(/.*\//, "");
      const content = contents.get(name);
      contents.delete(name);
      return new Response(content, { headers: { "content-type": "application/wasm" } });
    };
    const { runLLVM } = await import("@yowasp/clang");
    await runLLVM(undefined, {}, { fetchProgress() {} });
    const support = [...contents].map(([name, content]) => [name, new Uint8Array(content)]);
    clang = new Clang(runLLVM, Object.fromEntries(support));
  },
  /** @param {string} source */
  async compile(source) {
    const { binary, diagnostics } = await compile(clang, source);
    return { module: binary && (await WebAssembly.compile(binary)), diagnostics };
  },
};

/** @typedef {typeof service} CompilerService */

expose(service);
