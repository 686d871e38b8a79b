import { signal } from "@preact/signals";

/** A tab that comes back from the background goes on where it was. */
const LONGEST_FRAME_MS = 250;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A position that travels toward a target, a little in each frame. */
export class Playhead {
  position = signal(0);
  /** Where it is going, if it is moving. */
  target = signal(/** @type {number | null} */ (null));
  #frame = 0;

  /** @param {number} position */
  jumpTo(position) {
    cancelAnimationFrame(this.#frame);
    this.target.value = null;
    this.position.value = position;
  }

  /** @param {number} target @param {() => number} pace In steps a second. */
  travelTo(target, pace) {
    cancelAnimationFrame(this.#frame);
    this.target.value = target;
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      const stride = (Math.min(now - last, LONGEST_FRAME_MS) / 1000) * pace();
      const ahead = target - this.position.peek();
      last = now;
      if (Math.abs(ahead) <= stride) return this.jumpTo(target);
      this.position.value += Math.sign(ahead) * stride;
      this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
  }
}
