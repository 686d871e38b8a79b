import { readFileSync } from "node:fs";

const BINARY = "wasm/generated/base64.js";

/**
 * Moves the module's bytes out of the page's script, and after it. The browser then parses the
 * script while they are still on their way, and never scans them as JavaScript.
 * @type {import("vite").Plugin}
 */
export const binaryAfterScript = {
  name: "binary-after-script",
  load: (id) =>
    id.endsWith(BINARY) ? 'export default document.getElementById("binary").text;' : undefined,
  transformIndexHtml() {
    const [, children] = readFileSync(BINARY, "utf8").split('"');
    const attrs = { id: "binary", type: "text/plain" };
    return [{ tag: "script", attrs, children, injectTo: "head" }];
  },
};
