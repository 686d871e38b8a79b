/** The limit is checked here too, so that a huge file is never loaded. @param {File} file @param {number} limit */
export async function bytesOf(file, limit) {
  if (file.size > limit) throw new Error(`${file.name} is past the limit of ${limit >> 20} MiB`);
  return new Uint8Array(await file.arrayBuffer());
}

/** PowerShell redirects a program's output as UTF-16. @param {Uint8Array} bytes */
export function textOf(bytes) {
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
