// Each shipped problem, with a right program and two wrong ones, under `cornice stress`.
import { execFileSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cornice } from "../cli/cornice.js";
import { SOLVED } from "../programs/problems.js";

const MOST_SQUARES = 50;
const program = join(mkdtempSync(join(tmpdir(), "cornice-")), "program");

function stress({ file, problem }, source, duration) {
  const isPython = file.endsWith(".py");
  if (isPython) writeFileSync(program, source);
  else execFileSync("c++", ["-std=c++17", "-w", "-xc++", "-", "-o", program], { input: source });
  const command = isPython ? ["python3", "-S", program] : [program];
  return cornice(["stress", "--problem", problem, "--duration", duration, "--", ...command]);
}

describe.for(SOLVED)("$file", (solved) => {
  test("is not blamed", () => {
    const { status, stderr } = stress(solved, solved.source, "2");
    expect(status, stderr).toBe(0);
  });

  test.for(solved.wrong)("is caught with $says", ({ source, says }) => {
    const { status, stdout, stderr } = stress(solved, source, "30");
    expect(status, stderr).toBe(1);
    expect(stderr).toMatch(says);
    const boards = cornice(["solve", "--json", "--problem", solved.problem], stdout).stdout;
    for (const { width, height } of boards.trim().split("\n").map(JSON.parse)) {
      expect(width * height, stdout).toBeLessThanOrEqual(MOST_SQUARES);
    }
  });
});
