// A scene as it is printed.

/** @import { Scene } from "./frame.js" */
import { paint } from "./frame.js";
import { paletteOf } from "./palette.js";

/** Bare ground and pale walls spare the ink, and leave room for a pencil. */
const LIGHT_ON_INK = {
  field: "#ffffff",
  furrow: "#e6e6e6",
  hedge: "#d4d4d4",
  "hedge-shade": "#8a8a8a",
  ice: "#ffffff",
  "ice-line": "#c4c4c4",
  block: "#d4d4d4",
  "block-shade": "#8a8a8a",
  "broken-block": "#f6f6f6",
  rim: "#8a8a8a",
  rock: "#d4d4d4",
  "rock-shade": "#8a8a8a",
  "rock-face": "#ececec",
  land: "#ffffff",
  "land-line": "#c4c4c4",
  crag: "#5c5c5c",
  "crag-shade": "#5c5c5c",
  "on-marker": "#ffffff",
};

const DENSITY = 2;
const LARGEST_SQUARE = 64;
/** In squares, for a rim or a stone that has left the board. */
const MARGIN = 0.3;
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
    palette: { ...paletteOf("light"), ...LIGHT_ON_INK },
  });
  canvas.style.maxWidth = `${across * SQUARE_MM}mm`;
  canvas.style.maxHeight = `${down * SQUARE_MM}mm`;
  return canvas;
}
