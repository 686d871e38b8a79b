// Makes the package's types one file that stands alone: what tsc wrote for index.js, and only those
// of the module's types that it mentions.

import { readFileSync, writeFileSync } from "node:fs";

const PUBLISHED = "wasm/generated/types/index.d.ts";
const glue = readFileSync("wasm/generated/glue.d.ts", "utf8");
const unused = new Map(
  [...glue.matchAll(/^export (type (\w+) = [^;]*;\n)/gm)].map(([, text, name]) => [name, text]),
);

let types = readFileSync(PUBLISHED, "utf8")
  .replaceAll(/^import .*\n/gm, "")
  .replaceAll(/^\/\*\* @(typedef|import) .*\n/gm, "")
  .replaceAll(/ *\* @type \{.*?\}\n(?= *\*\/)/gs, "")
  .replaceAll(/import\("[^"]*"\)\./g, "")
  .replaceAll(/^export type (\w+) = \1;\n/gm, (_, name) => {
    const text = unused.get(name);
    unused.delete(name);
    return `export ${text}`;
  });

const isMentioned = (name) => new RegExp(`\\b${name}\\b`).test(types.replace(/\/\*.*?\*\//gs, ""));
for (let name = ""; name !== undefined; name = [...unused.keys()].find(isMentioned)) {
  types += unused.get(name) ?? "";
  unused.delete(name);
}
// Without this line, a declaration file exports everything.
writeFileSync(PUBLISHED, `${types}export {};\n`);
