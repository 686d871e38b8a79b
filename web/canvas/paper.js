// A scene as it is printed.

/** @import { Scene } from "./frame.js" */
import { paint } from "./frame.js";
import { paletteOf } from "./palette.js";

const DENSITY = 2;
const LARGEST_SQUARE = 64;
/** In squares, for a rim, a gate or a stone that has left the board. */
const MARGIN = 0.35;
/** A small board is not blown up past this. */
const SQUARE_MM = 20;

/** @param {Scene} scene @param {number} pixels The most along its longer side. */
export function onPaper(scene, pixels) {
  const [across, down] = [scene.board.width + 2 * MARGIN, scene.board.height + 2 * MARGIN];
  const fitting = pixels / DENSITY / Math.max(across, down);
  const scale = Math.min(fitting > 1 ? Math.floor(fitting) : fitting, LARGEST_SQUARE);
  const margin = Math.ceil(MARGIN * scale);
  const canvas = document.createElement("canvas");
  paint(canvas, scene, {
    size: {
      width: scene.board.width * scale + 2 * margin,
      height: scene.board.height * scale + 2 * margin,
    },
    density: DENSITY,
    viewport: { x: margin, y: margin, scale },
    palette: paletteOf("light"),
    paper: true,
  });
  canvas.style.maxWidth = `${across * SQUARE_MM}mm`;
  canvas.style.maxHeight = `${down * SQUARE_MM}mm`;
  return canvas;
}
