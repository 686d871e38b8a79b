import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../support.js";

export const MIB = 2 ** 20;
export const COMMAND = join(ROOT, "build/native/cornice");

/** One of the programs that this folder builds. */
export const built = (name) => join(ROOT, "build/native/tests/release/scale", `scale_${name}`);

/** Runs the command under caps. `used` has its CPU `seconds` and its peak in `mib`. */
export function capped(args, { mib = 512, seconds = 20, input = "", cwd, stdout = "pipe" } = {}) {
  const done = spawnSync(built("capped"), [mib, seconds, COMMAND, ...args], {
    cwd,
    input,
    stdio: ["pipe", stdout, "pipe", "pipe"],
    maxBuffer: 256 * MIB,
  });
  // The command may refuse before it has read its input.
  if (done.error && done.error.code !== "EPIPE") throw done.error;
  const [, out, err, used] = done.output.map((bytes) => bytes?.toString());
  return { status: done.status, stdout: out, stderr: err, used: JSON.parse(used) };
}

/** A `text` file. `squareAt(x, y)` gives each square but the start and the goal, in two corners. */
export function textOf(rules, width, height, { squareAt = () => ".", header = "" } = {}) {
  const squares = Buffer.alloc((width + 1) * height, "\n");
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) squares[y * (width + 1) + x] = squareAt(x, y).charCodeAt(0);
  }
  squares.write("S", 0);
  squares.write("E", squares.length - 2);
  return `cornice 1\nrules: ${rules}\nsize: ${width}x${height}\n${header}${squares}`;
}

/** Judge input of that many tiny mazes. */
export const tinyMazes = (count) => `${count}\n${"2 1\nSE\n".repeat(count)}`;
