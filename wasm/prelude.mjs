// Goes inside Emscripten's glue. The glue's own hook for a compiled module is asynchronous, and
// instance.js must be able to start again between one call and the next.
instantiateSync = (_file, imports) => [new WebAssembly.Instance(Module.compiled, imports)];
