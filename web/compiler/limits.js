// What a run is held to, in any language.

/** The right output for a hundred boards is under 2 KiB. */
const MOST_PRINTED_BYTES = 2 ** 17;
/** But a route may take a line for each square of its board. */
const BYTES_FOR_A_BYTE_OF_INPUT = 12;
/** A running program looks at the clock far more often, so a longer gap is a pause of the browser. */
const LONGEST_GAP_MS = 250;

/** The time that a program has run. */
export class Stopwatch {
  #last = performance.now();
  #milliseconds = 0;

  get seconds() {
    const now = performance.now();
    this.#milliseconds += Math.min(now - this.#last, LONGEST_GAP_MS);
    this.#last = now;
    return this.#milliseconds / 1000;
  }

  /** Time that the program asked to sleep. @param {number} seconds */
  add(seconds) {
    this.#milliseconds += 1000 * seconds;
  }
}

/** Keeps the start of what a program prints. */
export class Printout {
  #bytes;
  #length = 0;
  overflowed = false;

  constructor(mostBytes = MOST_PRINTED_BYTES) {
    this.#bytes = new Uint8Array(mostBytes);
  }

  /** @param {Uint8Array} bytes */
  add = (bytes) => {
    const kept = bytes.subarray(0, this.#bytes.length - this.#length);
    this.#bytes.set(kept, this.#length);
    this.#length += kept.length;
    this.overflowed ||= kept.length < bytes.length;
  };

  get text() {
    return new TextDecoder().decode(this.#bytes.subarray(0, this.#length));
  }
}

/** For the standard output of a run. @param {string} input */
export const printoutFor = (input) =>
  new Printout(MOST_PRINTED_BYTES + BYTES_FOR_A_BYTE_OF_INPUT * input.length);

/** Each browser has its own words for its limit on nested calls. @param {unknown} error */
export const isCallLimit = (error) =>
  error instanceof Error && /call stack|too much recursion/i.test(error.message);

/** To a tenth. @param {number} bytes */
export const mebibytes = (bytes) => Math.ceil((10 * bytes) / 2 ** 20) / 10;
