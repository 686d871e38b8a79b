import { createHash } from "node:crypto";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** Lets the built page run its own inline script and style, and fetch nothing. */
const contentSecurityPolicy = {
  name: "content-security-policy",
  enforce: "post",
  generateBundle: {
    order: "post",
    handler(_, { "index.html": page }) {
      const hashOf = (tag) => {
        const [, content] = page.source.match(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, "s"));
        return `'sha256-${createHash("sha256").update(content).digest("base64")}'`;
      };
      const policy = [
        "default-src 'none'",
        `script-src ${hashOf("script")} 'wasm-unsafe-eval'`,
        `style-src ${hashOf("style")}`,
        "img-src data: blob:",
        "worker-src blob:",
        "base-uri 'none'",
        "form-action 'none'",
      ];
      const meta = `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`;
      page.source = page.source.replace(/<meta charset.*\n/, (line) => `${line}    ${meta}\n`);
    },
  },
};

export default defineConfig({
  plugins: [viteSingleFile(), contentSecurityPolicy],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: { modulePreload: false },
  // Browsers refuse a module worker in a page that is opened from disk.
  worker: { format: "iife" },
  // The command's links point here by default.
  preview: { port: 3083 },
});
