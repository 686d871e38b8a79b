// Holds Clang, for `check/compiler.js`.

/** @import { Part } from "./manifest.js" */
import { expose } from "comlink";
import { Clang } from "./clang.js";
import { compile } from "./compile.js";
import { obtain } from "./download.js";

const PROGRESS_MS = 100;

/** A browser translates each of Clang's functions when it is first called, and this calls most. */
const WARM_UP = `#include <iostream>
struct Square { int x, y; };
int main() {
  std::queue<Square> open;
  for (int x; std::cin >> x;) open.push({x, x});
  std::cout << open.size() << std::endl;
}`;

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
  async warmUp() {
    await compile(clang, WARM_UP);
  },
  /** @param {string} source */
  compile: (source) => compile(clang, source),
};

/** @typedef {typeof service} CompilerService */

expose(service);
