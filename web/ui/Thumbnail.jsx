/** @import { Puzzle } from "../model/types.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { paint } from "../canvas/frame.js";
import { paletteOf } from "../canvas/palette.js";
import { solvedScene } from "../canvas/scene.js";
import { miniature } from "../model/miniature.js";

/** With room for a miniature to be drawn shape by shape, so the main board's bitmap is not used. */
const SIZE = { width: 288, height: 216 };
const MARGIN = 16;
const LARGEST_SQUARE = 48;

/** A small picture of a puzzle of any size, as wide as its parent. @param {{ puzzle: Puzzle }} props */
export function Thumbnail({ puzzle }) {
  const element = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    const draw = () => element.current && drawOn(element.current, miniature(puzzle));
    const theme = matchMedia("(prefers-color-scheme: dark)");
    theme.addEventListener("change", draw);
    draw();
    return () => theme.removeEventListener("change", draw);
  }, [puzzle]);
  return <canvas ref={element} class="thumbnail" />;
}

/** @param {HTMLCanvasElement} canvas @param {Puzzle} puzzle */
function drawOn(canvas, puzzle) {
  const scale = Math.min(
    (SIZE.width - MARGIN) / puzzle.width,
    (SIZE.height - MARGIN) / puzzle.height,
    LARGEST_SQUARE,
  );
  const x = (SIZE.width - puzzle.width * scale) / 2;
  const y = (SIZE.height - puzzle.height * scale) / 2;
  paint(canvas, solvedScene(puzzle, undefined, []), {
    size: SIZE,
    density: devicePixelRatio,
    viewport: { x, y, scale },
    palette: paletteOf(document.documentElement),
  });
}
