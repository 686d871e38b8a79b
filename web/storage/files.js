import { say } from "../words/say.js";

/** The size is checked first, so that a huge file is never loaded. @param {File} file @param {number} limit */
export async function bytesOf(file, limit) {
  if (file.size > limit) {
    throw new Error(say("files.tooLarge", { name: file.name, limit: limit >> 20 }));
  }
  return new Uint8Array(await file.arrayBuffer());
}

/** @returns {Promise<File | undefined>} */
export function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // iOS may collect an input that is not in the document, and its answer with it.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0]);
      input.remove();
    };
    input.click();
  });
}

/** A frame's sandbox can block a download, and gives no sign of it. */
export const mayBlockDownloads = () => window.top !== window;

/**
 * Nothing tells whether the file was saved, so no caller may say that it was.
 * @param {BlobPart} content
 * @param {string} name The puzzle's. The browser replaces what a file's name cannot hold.
 * @param {string} extension
 */
export function saveFile(content, name, extension) {
  const href = URL.createObjectURL(new Blob([content]));
  const download = `${name.trim() || say("files.defaultName")}.${extension}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
