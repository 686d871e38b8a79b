// Puts the compiler of "Check my program" in `dist/compiler/`. Its large files take half a minute
// to make, so they are kept in `build/compiler/` until what they are made from changes.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { build } from "vite";
import { Clang } from "../web/compiler/clang.js";
import { CACHE, FOLDER, SCRIPTS } from "../web/compiler/manifest.js";

const SOURCE = "web/compiler";
const PACKAGE = "node_modules/@yowasp/clang";
const KEPT = "build/compiler";
const INDEX = "build/compiler.json";

/** For the service worker. */
export const KEPT_OFFLINE = { cache: CACHE, scripts: SCRIPTS.map((script) => FOLDER + script) };

const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

const filesIn = (folder, wanted = /./) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => wanted.test(name))
      .map((name) => [name, readFileSync(join(folder, name))]),
  );

/** The ending is not `.gz`, which some servers would unpack on the way. */
async function writePart([name, content]) {
  const zipped = await promisify(gzip)(content);
  const file = `${name}.${hashOf(zipped)}.bin`;
  writeFileSync(join(KEPT, file), zipped);
  return { name, file, bytes: zipped.length };
}

async function makeParts(support) {
  rmSync(KEPT, { recursive: true, force: true });
  mkdirSync(KEPT, { recursive: true });
  const packaged = Object.entries(filesIn(`${PACKAGE}/gen`, /\.(wasm|tar)$/)).map(writePart);
  const { runLLVM } = await import("@yowasp/clang");
  await runLLVM(undefined, {}, { fetchProgress() {} });
  const clang = new Clang(runLLVM, support);
  const made = {
    "prelude.pch": await clang.precompile(),
    "runtime.o": await clang.compileRuntime(),
  };
  return Promise.all([...packaged, ...Object.entries({ ...support, ...made }).map(writePart)]);
}

/** @returns {Promise<import("../web/compiler/manifest.js").Part[]>} */
async function currentParts() {
  const support = filesIn(`${SOURCE}/support`);
  const sources = [`${PACKAGE}/package.json`, `${SOURCE}/clang.js`];
  const recipe = hashOf(
    Buffer.concat([...sources.map((file) => readFileSync(file)), ...Object.values(support)]),
  );
  const kept = existsSync(INDEX) && existsSync(KEPT) && JSON.parse(readFileSync(INDEX, "utf8"));
  if (kept.recipe === recipe) return kept.parts;
  rmSync(INDEX, { force: true });
  const parts = await makeParts(support);
  writeFileSync(INDEX, JSON.stringify({ recipe, parts }));
  return parts;
}

/** Vite would otherwise inline the 100 MB that the package names beside itself. */
const withoutAssets = {
  name: "without-assets",
  enforce: "pre",
  transform: (code, id) =>
    id.includes(PACKAGE) ? code.replaceAll("import.meta.url", "location.href") : undefined,
};

const buildWorker = (script, outDir) =>
  build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [withoutAssets],
    build: {
      outDir,
      emptyOutDir: false,
      lib: {
        entry: join(SOURCE, script),
        formats: ["iife"],
        name: "worker",
        fileName: () => script,
      },
      rolldownOptions: { external: [/^node:/] },
    },
  });

/** The package of the compiler has no licence files, but Emscripten carries the same ones. */
function copyLicences(folder) {
  const emscripten = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
  const files = {
    "README.txt": `${SOURCE}/credits.txt`,
    "LLVM.txt": `${emscripten}/system/lib/libcxx/LICENSE.TXT`,
    "musl.txt": `${emscripten}/system/lib/libc/musl/COPYRIGHT`,
    "browser_wasi_shim.txt": "node_modules/@bjorn3/browser_wasi_shim/LICENSE-MIT",
  };
  for (const [name, file] of Object.entries(files)) cpSync(file, join(folder, name));
}

/** Gives the page `COMPILER_PARTS`, so that it can say their size before it fetches anything. */
export const compiler = {
  name: "compiler",
  // The development server has no compiler to offer.
  async config(_, { command }) {
    const parts = command === "build" ? await currentParts() : [];
    return { define: { COMPILER_PARTS: JSON.stringify(parts) } };
  },
  async writeBundle({ dir }) {
    const folder = join(dir, FOLDER);
    cpSync(KEPT, folder, { recursive: true });
    copyLicences(join(folder, "licences"));
    for (const script of SCRIPTS) await buildWorker(script, folder);
  },
};
