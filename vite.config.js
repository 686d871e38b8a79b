import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { binaryAfterScript } from "./scripts/binary.js";
import { compiler, KEPT_OFFLINE } from "./scripts/compiler.js";
import { EDITOR_HASH, EDITOR_SCRIPT, editor } from "./scripts/editor.js";
import { licencesInPage, licencesOfWorker } from "./scripts/licences.js";

const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);

const addToHead = (page, tag) => {
  page.source = page.source.replace(/<meta charset.*\n/, (line) => `${line}    ${tag}\n`);
};

/** Writes the service worker, which changes with each release. It keeps the page and `public/`. */
const serviceWorker = {
  name: "service-worker",
  enforce: "post",
  generateBundle: {
    order: "post",
    handler(_, { "index.html": page }) {
      const release = sha256(page.source, "hex").slice(0, 16);
      addToHead(page, `<meta name="release" content="${release}" />`);
      const scripts = [...KEPT_OFFLINE.scripts, EDITOR_SCRIPT];
      const source = [
        `const RELEASE = "${release}";`,
        `const FILES = ${JSON.stringify(readdirSync("public"))};`,
        `const COMPILER = ${JSON.stringify({ ...KEPT_OFFLINE, scripts })};`,
        readFileSync("web/hosted/serviceWorker.js", "utf8"),
      ].join("\n");
      this.emitFile({ type: "asset", fileName: "cornice-worker.js", source });
    },
  },
};

/** Lets the page run only its own scripts and style, and load only what installing needs. */
const securityPolicy = {
  name: "security-policy",
  enforce: "post",
  generateBundle: {
    order: "post",
    handler(_, { "index.html": page }) {
      const hashOf = (tag) => {
        const [, content] = page.source.match(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, "s"));
        return `'sha256-${sha256(content, "base64")}'`;
      };
      const policy = [
        "default-src 'none'",
        `script-src ${hashOf("script")} '${EDITOR_HASH}' 'wasm-unsafe-eval'`,
        `style-src ${hashOf("style")}`,
        "img-src 'self' data: blob:",
        "worker-src 'self' blob:",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
      ];
      addToHead(
        page,
        `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`,
      );
    },
  },
};

export default defineConfig({
  plugins: [
    binaryAfterScript,
    licencesInPage,
    viteSingleFile(),
    securityPolicy,
    serviceWorker,
    compiler,
    editor,
  ],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: { modulePreload: false },
  // Browsers refuse a module worker in a page that is opened from disk.
  worker: { format: "iife", plugins: () => [licencesOfWorker] },
  // The command's links point here by default.
  preview: { port: 3083 },
});
