import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { onTestFinished } from "vitest";

export const ROOT = resolve(import.meta.dirname, "../..");

/** A clone of this has the last commit, and nothing that is not committed. */
export const GIT_URL = pathToFileURL(ROOT).href;

/** A folder outside the checkout that holds only these files, and goes when the test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cornice-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Gives the standard output, or throws with all that the program said. */
export function run(cwd, [program, ...args], options = {}) {
  const done = spawnSync(program, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28, ...options });
  if (done.status === 0) return done.stdout;
  const said = `${done.stdout}${done.stderr}`.slice(-8000);
  throw new Error(`${program} ${args.join(" ")} failed: ${done.error ?? said}`);
}

export async function newPage() {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM || undefined,
    args: ["--disable-background-networking"],
  });
  onTestFinished(() => browser.close());
  return browser.newPage();
}
