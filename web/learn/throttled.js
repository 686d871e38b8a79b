/** @import { ReadonlySignal } from "@preact/signals" */
import { signal } from "@preact/signals";

/**
 * Follows `source` at once, but then rests a while. It always ends on the latest value.
 * @template T
 * @param {ReadonlySignal<T>} source
 * @param {number} restMs
 * @returns {ReadonlySignal<T>}
 */
export function throttled(source, restMs) {
  const follower = signal(source.peek());
  let resting = false;
  function catchUp() {
    resting = follower.peek() !== source.peek();
    if (resting) setTimeout(catchUp, restMs);
    follower.value = source.peek();
  }
  source.subscribe(() => resting || catchUp());
  return follower;
}
