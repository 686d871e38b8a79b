// Pictures of a scene apart from the stage: thumbnails, previews, exports and printed pages.

/** @import { Layer, Scene } from "./frame.js" */
/** @import { Size, Viewport } from "./viewport.js" */
import { paint } from "./frame.js";
import { paletteOf } from "./palette.js";

const MARGIN = 16;
const LARGEST_SQUARE = 48;
const COMFORTABLE_SIDE = 1200;
/** iOS draws nothing on a larger canvas. */
export const LARGEST_SIDE = 4096;

/** @param {Size} board @param {Size} size @returns {Viewport} */
export function centredIn(board, size, room = 0) {
  const scale = Math.min(
    (size.width - MARGIN) / (board.width + 2 * room),
    (size.height - MARGIN) / (board.height + 2 * room),
    LARGEST_SQUARE,
  );
  return {
    x: (size.width - board.width * scale) / 2,
    y: (size.height - board.height * scale) / 2,
    scale,
  };
}

/** @type {Layer} */
function whiteSheet({ context, palette }) {
  context.resetTransform();
  context.fillStyle = palette.paper;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

/** The whole scene in the light theme, with whole pixels to a square. @param {Scene} scene @param {boolean} paper */
function poster(scene, paper) {
  const { width, height } = scene.board;
  const side = Math.max(width, height);
  const wanted = Math.min(Math.max(Math.floor(COMFORTABLE_SIDE / side), 8), LARGEST_SQUARE);
  const scale = Math.min(wanted, Math.floor(LARGEST_SIDE / side));
  const margin = Math.min(MARGIN, Math.floor((LARGEST_SIDE - side * scale) / 2));
  const density = side * scale + 2 * margin <= LARGEST_SIDE / 2 ? 2 : 1;

  const palette = paletteOf("light");
  const canvas = document.createElement("canvas");
  const size = { width: width * scale + 2 * margin, height: height * scale + 2 * margin };
  const viewport = { x: margin, y: margin, scale };
  // A file with no ground of its own would be black on black in a dark viewer.
  const layers = paper ? [whiteSheet, ...scene.layers] : scene.layers;
  paint(canvas, { ...scene, layers }, { size, density, viewport, palette, paper });
  return canvas;
}

/** Side by side. @param {Scene[]} scenes @param {boolean} paper */
export function posters(scenes, paper) {
  const [first, ...others] = scenes.map((scene) => poster(scene, paper));
  if (others.length === 0) return first;
  const shrink = Math.min(1, LARGEST_SIDE / (first.width * scenes.length));
  const [width, height] = [first.width, first.height].map((side) => Math.floor(side * shrink));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * scenes.length,
    height,
  });
  for (const [at, part] of [first, ...others].entries()) {
    canvas.getContext("2d")?.drawImage(part, at * width, 0, width, height);
  }
  return canvas;
}
