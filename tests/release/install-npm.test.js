import { readFileSync } from "node:fs";
import { join } from "node:path";
import { preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, GIT_URL, newPage, ROOT, run } from "./support.js";

const SOURCES = {
  "npm pack": () => {
    const folder = folderWith();
    const name = run(ROOT, ["npm", "pack", "--pack-destination", folder]).trim().split("\n").at(-1);
    return [join(folder, name)];
  },
  "a git URL": () => ["--allow-git=root", `git+${GIT_URL}`],
};

test.for(Object.keys(SOURCES))("the package works from %s", async (source) => {
  const project = folderWith({
    "package.json": '{ "type": "module" }',
    "client.js": readFileSync("tests/golden/clients/client.js"),
    "main.js": 'import { run } from "./client.js";\nconsole.log(await run());\n',
    "misuse.js": 'import { load } from "cornice";\n(await load()).solve("a maze");\n',
    "index.html": '<!doctype html><script type="module" src="main.js"></script>',
  });
  run(project, ["npm", "install", "--no-audit", "--no-fund", ...SOURCES[source]()]);
  expect(run(project, ["node", "main.js"])).toBe("37 5 5\n");
  const notices = join(project, "node_modules/cornice/wasm/generated/licences.txt");
  expect(readFileSync(notices, "utf8")).toContain("=== Emscripten ===");

  const tsc = "tsc --strict --allowJs --checkJs --noEmit --target es2022 --module nodenext".split(
    " ",
  );
  run(project, [...tsc, "main.js"]);
  expect(() => run(project, [...tsc, "misuse.js"])).toThrow(/not assignable.*Puzzle/);

  run(project, ["vite", "build"]);
  const server = await preview({ root: project, configFile: false });
  onTestFinished(() => server.close());
  const page = await newPage();
  const printed = page.waitForEvent("console", (message) => message.type() === "log");
  await page.goto(server.resolvedUrls.local[0]);
  expect((await printed).text()).toBe("37 5 5");
});
