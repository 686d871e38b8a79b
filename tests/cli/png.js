import { crc32, deflateSync } from "node:zlib";

const signature = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");

/** Each pass of Adam7 as its first column and row, and its steps across and down. */
const adam7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

function uint32(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk([name, bytes]) {
  const body = Buffer.concat([Buffer.from(name), Buffer.from(bytes)]);
  return Buffer.concat([uint32(bytes.length), body, uint32(crc32(body))]);
}

function packed(samples, depth) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, "0")).join("");
  return bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
}

/** Encodes rows of pixels, each a list of samples. `size` lets the header claim another size. */
export function png(rows, { type = 0, depth = 8, interlaced = false, chunks = {}, size } = {}) {
  const scanlines = (interlaced ? adam7 : [[0, 0, 1, 1]]).flatMap(([left, top, across, down]) =>
    rows
      .filter((_, y) => y % down === top)
      .flatMap((row) => [0, ...packed(row.filter((_, x) => x % across === left).flat(), depth)]),
  );
  const [width, height] = size ?? [rows[0].length, rows.length];
  const parts = {
    IHDR: [...uint32(width), ...uint32(height), depth, type, 0, 0, Number(interlaced)],
    ...chunks,
    IDAT: deflateSync(Buffer.from(scanlines)),
    IEND: [],
  };
  return Buffer.concat([signature, ...Object.entries(parts).map(chunk)]);
}
