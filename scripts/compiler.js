// Puts Clang in `dist/compiler/` and Python in `dist/python/`. Their large files take half a minute
// to make, so they are kept in `build/` until what they are made from changes.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { build } from "vite";
import { Clang, OBJECTS } from "../web/compiler/clang.js";
import {
  CACHE,
  COMPILER_SCRIPT,
  FOLDER,
  PYTHON_FOLDER,
  PYTHON_SCRIPT,
  RUNNER_SCRIPT,
  SCRIPTS,
} from "../web/compiler/manifest.js";
import { emscriptenLicences, licencesBeside } from "./licences.js";

const SOURCE = "web/compiler";
const CLANG = "node_modules/@yowasp/clang";
const PYODIDE = "node_modules/pyodide";

/** For the service worker. */
export const KEPT_OFFLINE = {
  cache: CACHE,
  scripts: [...SCRIPTS.map((script) => FOLDER + script), PYTHON_FOLDER + PYTHON_SCRIPT],
};

const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

const filesIn = (folder, wanted = /./) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => wanted.test(name))
      .map((name) => [name, readFileSync(join(folder, name))]),
  );

/** The ending is not `.gz`, which some servers would unpack on the way. */
async function writePart(folder, name, content) {
  const zipped = await promisify(gzip)(content);
  const file = `${name}.${hashOf(zipped)}.bin`;
  writeFileSync(join(folder, file), zipped);
  return { name, file, bytes: zipped.length };
}

/**
 * @param {string} folder
 * @param {string[]} sources The files that the parts are made from.
 * @param {() => Promise<Record<string, Uint8Array>>} make
 * @returns {Promise<import("../web/compiler/manifest.js").Part[]>}
 */
async function currentParts(folder, sources, make) {
  const place = join("build", folder);
  const index = place.replace(/\/$/, ".json");
  const recipe = hashOf(Buffer.concat(sources.map((file) => readFileSync(file))));
  const kept = existsSync(index) && existsSync(place) && JSON.parse(readFileSync(index, "utf8"));
  if (kept.recipe === recipe) return kept.parts;
  for (const old of [index, place]) rmSync(old, { recursive: true, force: true });
  mkdirSync(place, { recursive: true });
  const contents = Object.entries(await make());
  const parts = await Promise.all(contents.map((part) => writePart(place, ...part)));
  writeFileSync(index, JSON.stringify({ recipe, parts }));
  return parts;
}

const compilerParts = () =>
  currentParts(
    FOLDER,
    [`${CLANG}/package.json`, `${SOURCE}/clang.js`, ...globSync(`${SOURCE}/support/*`).sort()],
    async () => {
      const { runLLVM } = await import("@yowasp/clang");
      await runLLVM(undefined, {}, { fetchProgress() {} });
      const clang = new Clang(runLLVM, filesIn(`${SOURCE}/support`));
      const made = { "prelude.pch": await clang.precompile() };
      for (const name of OBJECTS) made[`${name}.o`] = await clang.compileObject(name);
      const headers = filesIn(`${SOURCE}/support`, /\.h$/);
      return { ...filesIn(`${CLANG}/gen`, /\.(wasm|tar)$/), ...headers, ...made };
    },
  );

const pythonParts = () =>
  currentParts(PYTHON_FOLDER, [`${PYODIDE}/package.json`], async () =>
    filesIn(PYODIDE, /\.(wasm|zip)$|-lock\.json$/),
  );

/** Vite would otherwise inline the large files that these packages name beside themselves. */
const withoutAssets = {
  name: "without-assets",
  enforce: "pre",
  transform: (code, id) =>
    id.includes(CLANG) || id.includes(PYODIDE)
      ? code.replaceAll("import.meta.url", "location.href")
      : undefined,
};

/** @param {string} entry @param {string} outDir @param {import("./licences.js").Licences} [licences] */
const buildWorker = (entry, outDir, licences) =>
  build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [withoutAssets, licencesBeside(licences)],
    build: {
      outDir,
      emptyOutDir: false,
      lib: {
        entry: join(SOURCE, entry),
        formats: ["iife"],
        name: "worker",
        fileName: () => basename(entry),
      },
      rolldownOptions: {
        external: [/^node:/, "ws"],
        checks: { eval: false, commonJsVariableInEsm: false },
      },
    },
  });

/** The package has no licence files, but the Python that runs Emscripten carries the same one. */
function pythonLicence() {
  const script = "import sysconfig; print(sysconfig.get_path('stdlib'))";
  return join(execFileSync("python3", ["-c", script], { encoding: "utf8" }).trim(), "LICENSE.txt");
}

/** Gives the page the lists of parts, so that it can say their size before it fetches anything. */
export const compiler = {
  name: "compiler",
  async config(_, { command }) {
    // The development server has no compiler to offer.
    const listed = async (parts) => JSON.stringify(command === "build" ? await parts() : []);
    return {
      define: {
        COMPILER_PARTS: await listed(compilerParts),
        PYTHON_PARTS: await listed(pythonParts),
      },
    };
  },
  async writeBundle({ dir }) {
    for (const folder of [FOLDER, PYTHON_FOLDER]) {
      cpSync(join("build", folder), join(dir, folder), { recursive: true });
    }
    const { Emscripten, LLVM, musl } = emscriptenLicences();
    await buildWorker(RUNNER_SCRIPT, join(dir, FOLDER));
    await buildWorker(COMPILER_SCRIPT, join(dir, FOLDER), {
      "@yowasp/clang": [`${SOURCE}/credits.txt`],
      LLVM,
      musl,
    });
    await buildWorker(`python/${PYTHON_SCRIPT}`, join(dir, PYTHON_FOLDER), {
      pyodide: [`${SOURCE}/python/credits.txt`],
      Python: [pythonLicence()],
      Emscripten,
      LLVM,
      musl,
    });
  },
};
