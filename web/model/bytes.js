/**
 * Compares four bytes at a time, since a board may have 16 million.
 * @param {Uint8Array} a
 * @param {Uint8Array} b As long as `a`. Both begin at a multiple of 4 in their buffers.
 */
export function sameBytes(a, b) {
  if (a.buffer === b.buffer && a.byteOffset === b.byteOffset) return true;
  const words = a.length >> 2;
  const wordsOfA = new Int32Array(a.buffer, a.byteOffset, words);
  const wordsOfB = new Int32Array(b.buffer, b.byteOffset, words);
  for (let at = 0; at < words; at++) if (wordsOfA[at] !== wordsOfB[at]) return false;
  for (let at = words * 4; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
