// Takes the place of wasm/binary.js in the built page, where unpack.js has left the bytes.

/** @returns {Promise<WebAssembly.Module>} */
export const compile = () => WebAssembly.compile(Reflect.get(globalThis, "corniceBinary"));
