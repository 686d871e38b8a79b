// The whole `cornice solve` process beside a textbook C program, on one large perfect maze.

import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const runs = 15;

const built = (path) => fileURLToPath(new URL(`../../build/native/${path}`, import.meta.url));

/** Runs a command with the file as its standard input. */
function run([program, ...args], file) {
  const input = openSync(file, "r");
  const began = performance.now();
  const result = spawnSync(program, args, { stdio: [input, "pipe", "pipe"], encoding: "utf8" });
  const took = performance.now() - began;
  closeSync(input);
  if (result.status !== 0) throw new Error(`${program} failed: ${result.error ?? result.stderr}`);
  return { took, output: result.stdout };
}

/** Needs the native targets `benchmarks` and `cornice_command`. Times are in ms, `peak` in MiB. */
export async function measureProcess() {
  const folder = mkdtempSync(join(tmpdir(), "cornice-bench-"));
  try {
    const file = join(folder, "maze.in");
    writeFileSync(file, execFileSync(built("tests/bench/perfect_maze"), { maxBuffer: 1 << 23 }));
    const command = [built("cornice"), "solve"];
    const row = { work: "cornice solve, 2049 x 2049 perfect maze", ours: Infinity, peer: Infinity };
    for (let round = 0; round < runs; round++) {
      const ours = run(command, file);
      const peer = run([built("tests/bench/textbook_maze")], file);
      if (ours.output !== peer.output) {
        throw new Error(`wrong answer: ${ours.output.trim()}, not ${peer.output.trim()}`);
      }
      row.ours = Math.min(row.ours, ours.took);
      row.peer = Math.min(row.peer, peer.took);
    }
    const peak = Number(run([built("tests/bench/peak_memory"), ...command], file).output);
    return [{ ...row, peak }];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
