// Turns Emscripten's output into ES modules that need no fetch, no import.meta and no Node import.
// Usage: node embed.mjs BUILD_DIRECTORY OUTPUT_DIRECTORY

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const [build, output] = process.argv.slice(2);
const built = (extension) => readFileSync(join(build, `cornice_module.${extension}`));

mkdirSync(output, { recursive: true });
const write = (name, content) => writeFileSync(join(output, name), content);

// The three variables hide the glue's CommonJS and AMD exports from bundlers.
write("glue.js", `let exports, module, define;\n${built("js")}\nexport default instantiate;\n`);

// Embind writes the functions' types, and the module itself defines the names in them.
const { default: start } = await import(pathToFileURL(join(output, "glue.js")));
const bindings = start({ compiled: new WebAssembly.Module(built("wasm")) });
write("glue.d.ts", built("d.ts") + bindings.typeDefinitions());

// Compressed first, since base64 hides the repeats from a server's gzip.
const base64 = gzipSync(built("wasm"), { level: 9 }).toString("base64");
write("base64.js", `export default "${base64}";\n`);
write("base64.d.ts", "declare const base64: string;\nexport default base64;\n");
