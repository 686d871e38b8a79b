// The notices that the licences of bundled code ask for, gathered from what each build bundles.

/** @import { Plugin } from "vite" */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** By the name of a work, the files that hold its licence. @typedef {Record<string, string[]>} Licences */

/** What Emscripten links into a module. Its copies also serve for other builds of LLVM and musl. */
export function emscriptenLicences() {
  const root = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
  return {
    Emscripten: [join(root, "LICENSE")],
    LLVM: [join(root, "system/lib/libcxx/LICENSE.TXT")],
    musl: [join(root, "system/lib/libc/musl/COPYRIGHT")],
  };
}

/** @param {Iterable<string>} modules Their paths. @returns {Licences} */
function packagesOf(modules) {
  const found = [...modules].map((path) => path.match(/^\/.*node_modules\/((@[^/]+\/)?[^/]+)/));
  const folders = new Map(found.filter(Boolean).map(([folder, name]) => [name, folder]));
  const filesIn = (folder) =>
    readdirSync(folder)
      .filter((name) => /^(licen[cs]e|copying|notice)/i.test(name))
      .map((name) => join(folder, name));
  return Object.fromEntries([...folders].sort().map(([name, folder]) => [name, filesIn(folder)]));
}

/** Cornice's own comes first, and works with the same text share it. @param {Licences} licences */
export function notices(licences) {
  const names = new Map();
  for (const [name, files] of Object.entries({ Cornice: ["LICENSE"], ...licences })) {
    if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file`);
    const text = files.map((file) => readFileSync(file, "utf8").trim()).join("\n\n");
    names.set(text, [...(names.get(text) ?? []), name]);
  }
  return [...names].map(([text, works]) => `=== ${works.join(", ")} ===\n\n${text}\n`).join("\n\n");
}

const modulesIn = (bundle) => Object.values(bundle).flatMap(({ moduleIds }) => moduleIds ?? []);

/**
 * Writes `NAME.licences.txt` beside a build's script.
 * @param {Licences} [others] What it ships unbundled, and any package that lacks a licence file.
 * @returns {Plugin}
 */
export const licencesBeside = (others = {}) => ({
  name: "licences-beside",
  generateBundle(_, bundle) {
    const script = Object.values(bundle).find(({ isEntry }) => isEntry).fileName;
    this.emitFile({
      type: "asset",
      fileName: script.replace(/\.js$/, ".licences.txt"),
      source: notices({ ...packagesOf(modulesIn(bundle)), ...others }),
    });
  },
});

/** An inline worker is a build of its own, which ends before the page's. */
const inWorkers = new Set();

/** @type {Plugin} */
export const licencesOfWorker = {
  name: "licences-of-worker",
  generateBundle(_, bundle) {
    for (const module of modulesIn(bundle)) inWorkers.add(module);
  },
};

/** Puts the notices in the page, where Help finds them. @type {Plugin} */
export const licencesInPage = {
  name: "licences-in-page",
  transformIndexHtml(_, { bundle = {} }) {
    const packages = packagesOf([...modulesIn(bundle), ...inWorkers]);
    const text = notices({ ...packages, ...emscriptenLicences() });
    const children = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return [{ tag: "template", attrs: { id: "licences" }, children, injectTo: "head" }];
  },
};
