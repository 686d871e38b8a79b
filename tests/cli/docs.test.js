// Runs the examples of the README and the manual, and follows their links.
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { afterAll, describe, expect, test } from "vitest";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

// What a reader is taken to have at hand.
const folder = mkdtempSync(join(tmpdir(), "cornice-"));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "maze.txt"), "1\n3 3\n###\nS.E\n###\n");
writeFileSync(join(folder, "curling.txt"), "2 1\n3 2\n0 0\n");
mkdirSync(join(folder, "node_modules"));
const links = {
  build: "build",
  "my-solution": "build/native/tests/programs/curling_bfs",
  "node_modules/cornice": ".",
};
for (const [name, target] of Object.entries(links))
  symlinkSync(resolve(target), join(folder, name));

const env = { ...process.env, PATH: resolve("build/native") + delimiter + process.env.PATH };
const run = (program, args, input) =>
  execFileSync(program, args, { cwd: folder, env, input, encoding: "utf8" });

const RUNNERS = {
  console(code) {
    const commands = code.match(/(?<=^\$ ).*/gm).join("\n");
    expect(run("bash", ["-c", `exec 2>&1\n${commands}\ntrue`])).toBe(
      code.replace(/^\$ .*\n/gm, ""),
    );
  },
  sh: (code) => run("bash", ["-euo", "pipefail", "-c", code]),
  js(code) {
    const loaded = code.includes("import")
      ? ""
      : 'const cornice = await (await import("cornice")).load();';
    // A comment after a statement is its value.
    const checked = code.replace(/^(.*); \/\/ (.*)$/gm, "assert.deepEqual($1, $2);");
    run(
      "node",
      ["--input-type=module"],
      `import assert from "node:assert/strict";${loaded}${checked}`,
    );
  },
  cpp(code) {
    const library = ["-Ibuild/native/solver/include", "-xnone", "build/native/solver/libcornice.a"];
    run(
      process.env.CXX ?? "c++",
      ["-std=c++23", "-xc++", "-", ...library, "-static-libstdc++", "-o", "example"],
      code,
    );
    expect(run("./example", []).trim()).toBe(code.match(/\/\/ (.*)/)[1]);
  },
};

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

describe.for(PAGES)("%s", (page) => {
  const text = readFileSync(page, "utf8");

  for (const [, language, code] of text.matchAll(/^```(\w*)\n(.*?)^```/gms)) {
    // Commands that build or install are tried by `./dev release`.
    const runs = language === "sh" ? code.startsWith("cornice ") : language in RUNNERS;
    if (runs) test(code.split("\n")[0], () => void RUNNERS[language](code));
  }

  test("its links lead somewhere", () => {
    for (const [, path, anchor] of text.matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      expect(existsSync(target), target).toBe(true);
      if (anchor)
        expect(
          readFileSync(target, "utf8")
            .match(/(?<=^#+ ).*/gm)
            .map(anchorOf),
        ).toContain(anchor);
    }
  });
});
