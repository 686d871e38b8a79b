// Builds the Code mode's editor as a script beside the page, which loads it on request.

import { createHash } from "node:crypto";
import { build } from "vite";
import { licencesBeside } from "./licences.js";

export const EDITOR_SCRIPT = "editor.js";

const [{ output: files }] = await build({
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  plugins: [licencesBeside()],
  build: {
    write: false,
    lib: {
      entry: "web/editor/editor.js",
      formats: ["iife"],
      name: "corniceEditor",
      fileName: () => EDITOR_SCRIPT,
    },
  },
});

/** The page's policy allows this very script, and no other from the host. */
export const EDITOR_HASH = `sha256-${createHash("sha256").update(files[0].code).digest("base64")}`;

export const editor = {
  name: "editor",
  config: () => ({
    define: { EDITOR: JSON.stringify({ src: EDITOR_SCRIPT, integrity: EDITOR_HASH }) },
  }),
  generateBundle: {
    // After the page has been made one file, which would take this script in too.
    order: "post",
    handler() {
      for (const { fileName, code, source = code } of files)
        this.emitFile({ type: "asset", fileName, source });
    },
  },
  enforce: "post",
};
