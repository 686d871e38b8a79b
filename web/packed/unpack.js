// The one plain script of the built page. scripts/packing.js says why the rest is packed.

import { decompress } from "lzma1";

const holder = /** @type {HTMLScriptElement} */ (document.querySelector("[data-script-bytes]"));
const text = atob(holder.text);
const packed = new Uint8Array(text.length);
for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
const bytes = decompress(packed);
const scriptBytes = Number(holder.dataset.scriptBytes);
holder.remove();

Object.assign(globalThis, { corniceBinary: bytes.subarray(scriptBytes) });
const script = document.createElement("script");
script.type = "module";
script.text = new TextDecoder().decode(bytes.subarray(0, scriptBytes));
document.head.append(script);
