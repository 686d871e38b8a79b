// A worker that lies beside the page is not under the page's policy, and Python can reach whatever
// the worker can. So the worker gives up all that it does not need.

/** The language itself, and what Pyodide and Comlink use. None leads to the network or to storage. */
const KEPT = new RegExp(
  `^(${`
    globalThis self undefined NaN Infinity constructor Object Function Array Number Boolean String
    Symbol BigInt Date Promise RegExp JSON Math Reflect Proxy Map Set WeakMap WeakSet WeakRef Atomics
    FinalizationRegistry Iterator \\w*Error \\w+Array ArrayBuffer DataView WebAssembly parseInt
    parseFloat isNaN isFinite (de|en)codeURI\\w* Intl DOMException TextEncoder TextDecoder URL Response
    AbortController AbortSignal MessageChannel MessagePort WorkerGlobalScope console crypto
    performance location postMessage onmessage (add|remove)EventListener queueMicrotask clearTimeout`
    .trim()
    .replace(/\s+/g, "|")})$`,
);

/** Leaves the worker only what is `KEPT`, and what Pyodide asks about its browser. */
export function dropCapabilities() {
  const { setTimeout: later, navigator } = globalThis;
  const { userAgent, language } = navigator;
  for (let at = globalThis; at !== Object.prototype; at = Object.getPrototypeOf(at)) {
    for (const name of Object.getOwnPropertyNames(at)) {
      if (!KEPT.test(name)) Reflect.deleteProperty(at, name);
    }
  }
  Object.assign(globalThis, {
    navigator: { userAgent, language },
    // The real one also takes source text.
    setTimeout: (/** @type {() => void} */ work, /** @type {number} */ delay) =>
      later(() => work(), delay),
  });
}

/** Source text could `import()` from another site, and nothing can take that keyword away. */
export function forbidNewCode() {
  const refuse = () => {
    throw new EvalError("a program cannot run JavaScript");
  };
  const kinds = [() => {}, async () => {}, function* () {}, async function* () {}];
  for (const kind of kinds) {
    Object.defineProperty(Object.getPrototypeOf(kind), "constructor", { value: refuse });
  }
  Object.assign(globalThis, { Function: Object.assign(refuse, { prototype: Function.prototype }) });
}
