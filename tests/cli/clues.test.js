import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PLANTED, SOLUTIONS } from "../programs/planted.js";
import { cornice } from "./cornice.js";

const program = join(mkdtempSync(join(tmpdir(), "cornice-")), "planted");

test.for(PLANTED)("$rules: $name", ({ rules, right, wrong, points, also }) => {
  const solution = readFileSync(SOLUTIONS[rules], "utf8");
  expect(solution).toContain(right);
  const input = solution.replace(right, wrong);
  execFileSync("clang++", ["-O1", "-w", "-xc++", "-", "-o", program], { input });

  const { status, stderr } = cornice([
    "stress",
    "--rules",
    rules,
    "--duration",
    "60",
    "--",
    program,
  ]);
  expect(status).toBe(1);
  const clues = stderr.match(/^Clue: .*/gm) ?? [];
  expect(clues.join("\n")).toMatch(points);
  expect(clues.filter((clue) => !points.test(clue) && !also?.test(clue))).toEqual([]);
});
