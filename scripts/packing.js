// The page must be one small file that works from disk. Packing its script and its WebAssembly
// together with LZMA makes it a fifth smaller than a server's gzip can.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { build } from "vite";

/** Neither part is made of aligned words, which `pb=0` says. @param {Buffer} input */
const compress = (input) =>
  execFileSync("xz", ["--format=lzma", "--lzma1=preset=9e,dict=2MiB,pb=0"], { input });

/** The library makes an encoder even to unpack, and that is most of its size. */
const withoutEncoder = {
  name: "without-encoder",
  load: (/** @type {string} */ file) =>
    file.endsWith("/lzma1/lib/encoder.js") ? "export class Encoder {}" : undefined,
};

/** The page's own script, as the browser will run it. @param {string} html */
const scriptIn = (html) => html.match(/<script\b[^>]*>(.*?)<\/script>/s)[1];

/**
 * @param {string} html A page with one inline script.
 * @returns {Promise<{ html: string, scripts: string[] }>} The packed page, and each script that it runs.
 */
export async function packed(html) {
  const script = scriptIn(html);
  const { default: base64 } = await import(pathToFileURL("wasm/generated/base64.js").href);
  const parts = [Buffer.from(script), gunzipSync(Buffer.from(base64, "base64"))];
  const data = compress(Buffer.concat(parts)).toString("base64");

  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [withoutEncoder],
    build: {
      write: false,
      lib: { entry: "web/packed/unpack.js", formats: ["iife"], name: "unpack" },
    },
  });
  const unpacker = output[0].code;
  const tags = [
    `<script type="text/plain" data-script-bytes="${parts[0].length}">${data}</script>`,
    `<script>${unpacker}</script>`,
  ];
  return {
    html: html
      .replace(/<script\b.*?<\/script>/s, "")
      .replace("</body>", () => `${tags.join("\n")}\n</body>`),
    scripts: [unpacker, script],
  };
}
