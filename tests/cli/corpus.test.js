import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cornice } from "./cornice.js";

// Other people's files, which are not ours to keep in the project.
const corpus = process.env.CORNICE_CORPUS;

if (corpus) {
  const [, ...lines] = readFileSync(join(corpus, "answers.tsv"), "utf8").trim().split(/\r?\n/);
  test.each(lines.map((line) => line.split("\t")))("%s", (file, options, answer) => {
    const run = cornice(["solve", join(corpus, file), ...options.split(" ").filter(Boolean)]);
    expect(run.status, run.stderr).toBe(0);
    expect(run.stdout.trim().split(" ").at(-1)).toBe(answer);
  });
} else {
  test("real files give their answers", ({ skip }) => skip("no corpus: set CORNICE_CORPUS"));
}
