import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const program = fileURLToPath(new URL("../../build/native/cornice", import.meta.url));

/** Runs the command with `input` on its standard input. */
export function cornice(args, input = "", options = {}) {
  const run = spawnSync(program, args, { input, encoding: "utf8", ...options });
  // The command may refuse its arguments before it reads its input.
  if (run.error && run.error.code !== "EPIPE") throw run.error;
  return { status: run.status, stdout: run.stdout, stderr: run.stderr };
}

/** A run that succeeds with no note. */
export const prints = (stdout) => ({ status: 0, stdout, stderr: "" });
