import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** What macOS's bash 3.2 lacks, each with an example. */
const NEWER_BASH = [
  [/;;?&/, "a) run ;&"],
  [/\|&|&>>/, "make |& tee"],
  [/\b(declare|local) -\w*[Aglnu]/, "declare -A sizes"],
  [/\b(mapfile|readarray|coproc|globstar|lastpipe|wait -n)\b/, "mapfile lines"],
  [/\$\{\w+([,^]|@[A-Za-z]|\[-\d)/, "echo $\u007bname,,}"],
  [/\[\[ -v /, "[[ -v name ]]"],
  // With `set -u`, it takes an empty array for an unset one.
  [/=\((\s*|"\$@")\)/, 'parts=("$@")'],
];

const scripts = readdirSync("scripts").filter((name) => name.endsWith(".sh"));
const files = ["dev", ".ci/run", ...scripts.map((name) => `scripts/${name}`)];

test.for(NEWER_BASH)("the scripts do without %s", ([pattern, example]) => {
  expect(example).toMatch(pattern);
  expect(files.filter((file) => pattern.test(readFileSync(file, "utf8")))).toEqual([]);
});
