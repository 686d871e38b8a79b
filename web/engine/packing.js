/** @import { Instance } from "../../wasm/instance.js" */
/** @import { Puzzle } from "../model/types.js" */

/**
 * Boards as files in the `text` format, and a key that the same boards always get.
 * @typedef {{ key: string, files: (string | Blob)[] }} Packed
 */

/** Several files, since all the boards together may pass the reader's limit on one input. */
const FILE_BYTES = 32 * 2 ** 20;
const HEADER_BYTES = 512;

/** A Blob goes from a worker into storage without being copied on the page's thread. */
const LONGEST_STRING = 2 ** 20;

/** @param {Instance} library @param {Puzzle[]} puzzles @returns {Packed} */
export function pack(library, puzzles) {
  const texts = inGroups(puzzles).map((group) => library.write(group, "text"));
  const files = texts.map((text) => (text.length > LONGEST_STRING ? new Blob([text]) : text));
  return { key: fingerprint(texts), files };
}

/** @param {Instance} library @param {Packed["files"]} files */
export async function unpack(library, files) {
  const inputs = await Promise.all(
    files.map(async (file) =>
      typeof file === "string" ? file : new Uint8Array(await file.arrayBuffer()),
    ),
  );
  return inputs.flatMap((input) => library.read(input).puzzles);
}

/** @param {Puzzle[]} puzzles */
function inGroups(puzzles) {
  /** @type {Puzzle[][]} */
  const groups = [];
  let bytes = Infinity;
  for (const puzzle of puzzles) {
    if (bytes > FILE_BYTES) {
      groups.push([]);
      bytes = 0;
    }
    groups[groups.length - 1].push(puzzle);
    bytes += HEADER_BYTES + puzzle.walls.length + puzzle.height;
  }
  return groups;
}

/** A 64-bit hash. Pages served over plain HTTP have no `crypto.subtle`. @param {string[]} texts */
function fingerprint(texts) {
  let low = 1;
  let high = 2;
  for (const text of texts) {
    for (let at = 0; at < text.length; at++) {
      low = Math.imul(low ^ text.charCodeAt(at), 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high + low, 0x85ebca6b);
      high ^= high >>> 13;
    }
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
