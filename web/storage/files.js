/** The library's limit on an input, checked here so that a huge file is never loaded. */
const MAX_INPUT_BYTES = 64 * 2 ** 20;

/** @param {File} file */
export async function bytesOf(file) {
  if (file.size > MAX_INPUT_BYTES) throw new Error(`${file.name} is past the limit of 64 MiB`);
  return new Uint8Array(await file.arrayBuffer());
}

/** PowerShell redirects a program's output as UTF-16. @param {File} file */
export async function textOf(file) {
  const bytes = await bytesOf(file);
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

/** @returns {Promise<File | undefined>} */
export function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  return new Promise((resolve) => {
    input.onchange = () => resolve(input.files?.[0]);
    input.oncancel = () => resolve(undefined);
    input.click();
  });
}

/**
 * @param {BlobPart} content
 * @param {string} name The puzzle's. The browser replaces what a file's name cannot hold.
 * @param {string} extension
 */
export function saveFile(content, name, extension) {
  const href = URL.createObjectURL(new Blob([content]));
  const download = `${name.trim() || "puzzle"}.${extension}`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
