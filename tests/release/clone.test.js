import { spawn } from "node:child_process";
import { chownSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, GIT_URL, newPage, ROOT, run } from "./support.js";

const NOBODY = 65534;
const SET_BY_DEV = /^(CXX|CMAKE_|CCACHE_|EM_|PLAYWRIGHT_|VITEST|NODE_ENV|MAMBA_ROOT|XDG_|npm_)/;

/** A user who is not root, with an empty home and none of this checkout's toolchain. */
function newcomer(home) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !SET_BY_DEV.test(name)),
  );
  const isOurs = (folder) => folder.startsWith(ROOT) || folder.includes(".toolchain");
  env.PATH = env.PATH.split(delimiter)
    .filter((folder) => !isOurs(folder))
    .join(delimiter);
  Object.assign(env, { HOME: home, NO_COLOR: "1", TEST_PORT: "3010" });
  if (process.getuid() !== 0) return { env };
  for (const name of ["", ...readdirSync(home, { recursive: true })]) {
    chownSync(join(home, name), NOBODY, NOBODY);
  }
  return { env, uid: NOBODY, gid: NOBODY };
}

test("the README's two commands work in a fresh clone", async () => {
  const home = folderWith();
  run(home, ["git", "clone", GIT_URL, "cornice"]);
  const [cwd, user] = [join(home, "cornice"), newcomer(home)];

  const server = spawn("./dev", ["start"], { cwd, detached: true, ...user });
  onTestFinished(() => server.exitCode ?? process.kill(-server.pid));
  const address = await new Promise((resolve, reject) => {
    let said = "";
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (chunk) => {
        said += chunk;
        const found = said.match(/http:\/\/localhost:\d+\//);
        if (found) resolve(found[0]);
      });
    }
    server.on("exit", () => reject(new Error(said.slice(-8000))));
  });
  const page = await newPage();
  await page.goto(`${address}?mode=code`);
  await page.getByRole("button", { name: "POJ 3083 examples" }).click();
  await expect
    .poll(() => page.locator(".count").allTextContents(), { timeout: 30_000 })
    .toEqual(["37", "5", "5"]);

  run(cwd, ["./dev", "test"], user);
  expect(run(cwd, ["git", "status", "--porcelain"], user)).toBe("");
});
