// Holds Clang, for `code/languages/cpp.js`.

/** @import { Part } from "./manifest.js" */
import { expose } from "comlink";
import { Clang } from "./clang.js";
import { compile } from "./compile.js";
import { SCRIPTS } from "./manifest.js";
import { loadParts } from "./parts.js";

/** @type {Clang} */
let clang;

const service = {
  /** @param {Part[]} parts */
  async load(parts) {
    const { contents, fetchPart } = await loadParts(parts, SCRIPTS);
    // The package takes `fetch` as it loads.
    globalThis.fetch = fetchPart;
    const { runLLVM } = await import("@yowasp/clang");
    await runLLVM(undefined, {}, { fetchProgress() {} });
    const support = [...contents].map(([name, content]) => [name, new Uint8Array(content)]);
    clang = new Clang(runLLVM, Object.fromEntries(support));
  },
  /** @param {string} source @param {import("./compile.js").Options} [options] */
  compile: (source, options) => compile(clang, source, options),
};

/** @typedef {typeof service} CompilerService */

expose(service);
