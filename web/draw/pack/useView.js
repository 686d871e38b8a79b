/** @import { RefObject } from "preact" */
import { useLayoutEffect, useState } from "preact/hooks";
import { clamp } from "../../model/squares.js";

/** Browsers cap an element's width, so the strip reaches this many boards, or up to twice as many, each way. */
const REACH = 30_000;

/** @param {HTMLElement} strip */
export const pitchOf = (strip) =>
  Number.parseFloat(getComputedStyle(strip).getPropertyValue("--pitch"));

/**
 * The strip holds the boards from `start` to before `end`, and those in `inView` can be seen. It
 * scrolls to the board on show whenever that is another.
 * @param {RefObject<HTMLElement | null>} element
 * @param {number} count
 * @param {number} index
 * @param {string} place Differs from board to board.
 */
export function useView(element, count, index, place) {
  const start = Math.max(Math.floor(index / REACH) - 1, 0) * REACH;
  const end = Math.min(start + 3 * REACH, count);
  const [first, setFirst] = useState(0);
  const [room, setRoom] = useState(0);

  function measure() {
    const strip = element.current;
    if (!strip) return;
    setFirst(Math.max(Math.floor(strip.scrollLeft / pitchOf(strip)), 0));
    setRoom(Math.ceil(strip.clientWidth / pitchOf(strip)) + 1);
  }

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const strip = element.current;
    if (!strip) return;
    const pitch = pitchOf(strip);
    const left = (index - start) * pitch;
    // Half of each neighbour shows that there is more.
    const least = left + 1.5 * pitch - strip.clientWidth;
    strip.scrollLeft = clamp(strip.scrollLeft, least, left - pitch / 2);
    measure();
  }, [place]);

  const inView = Array.from({ length: room }, (_, at) => start + first + at);
  return { start, end, inView: inView.filter((at) => at < end), measure };
}
