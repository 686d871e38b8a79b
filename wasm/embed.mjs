// Turns Emscripten's output into ES modules that need no fetch, no import.meta and no Node import.
// Usage: node embed.mjs BUILD_DIRECTORY OUTPUT_DIRECTORY

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const [build, output] = process.argv.slice(2);
const built = (extension) => readFileSync(join(build, `cornice_module.${extension}`));

// `alias` in shape.hpp leaves each named type among the module's members, as a constant.
const ALIAS = /^ {2}alias_(\w+): ([^;]*);\n/gm;
const emitted = String(built("d.ts"));
const aliases = [...emitted.matchAll(ALIAS)].map(
  ([, name, definition]) => `\nexport type ${name} = ${definition};\n`,
);

const files = {
  // The three variables hide the glue's CommonJS and AMD exports from bundlers.
  "glue.js": `let exports, module, define;\n${built("js")}\nexport default instantiate;\n`,
  "glue.d.ts": emitted.replace(ALIAS, "") + aliases.join(""),
  // Compressed first, since base64 hides the repeats from a server's gzip.
  "base64.js": `export default "${gzipSync(built("wasm"), { level: 9 }).toString("base64")}";\n`,
  "base64.d.ts": "declare const base64: string;\nexport default base64;\n",
};

mkdirSync(output, { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(join(output, name), content);
