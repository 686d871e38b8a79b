/** @import { Frame, Layer } from "../../canvas/frame.js" */
/** @import { Puzzle, Square } from "../../model/types.js" */
/** @import { Effect, Forecast } from "./whatIf.js" */
import { centreOf, label } from "../../canvas/frame.js";
import { library } from "../../canvas/library.js";
import { colourOf } from "../../canvas/palette.js";
import { shade } from "../../canvas/shade.js";
import { OPEN } from "../../model/edits.js";
import { effectAt, hasRoute } from "./whatIf.js";

/** Below this many pixels a square, a number gives way to a triangle that points up or down. */
const SMALLEST_NUMBERED = 17;

/** On larger squares than this the marks grow no further, so that the board shows around them. */
const LARGEST_MARKED = 36;

/** The names of the colours, as in the key's style sheet. */
const INKS = { longer: "left", shorter: "right" };

/** The ends of three slanting lines across a square. */
const HATCHING = [
  [0.12, 0.45],
  [0.12, 0.88],
  [0.55, 0.88],
];

/** @typedef {Square & { at: number }} Place */

/** @param {Forecast} forecast @returns {Layer} */
export const forecastMarks = (forecast) => (frame) => {
  const { context, palette, pixel } = frame;
  const { puzzle, par, toggled, finished } = forecast;
  const places = placesByEffect(frame, forecast);
  const numbered = pixel <= 1 / SMALLEST_NUMBERED;
  const size = Math.min(1, LARGEST_MARKED * pixel);

  // A wall that does not matter fades into the ground.
  context.beginPath();
  for (const { x, y, at } of places.same) if (puzzle.walls[at]) context.rect(x, y, 1, 1);
  fill(frame, colourOf(palette, library.flatInks(puzzle.rules, frame.zoom)[OPEN]), 0.6);

  if (numbered) {
    context.beginPath();
    for (const { x, y } of places.same.map(centreOf))
      context.rect(x - 0.04 * size, y - 0.04 * size, 0.08 * size, 0.08 * size);
    fill(frame, palette.marker, 0.35);
  }

  context.beginPath();
  for (const { x, y } of places.impossible.map(centreOf)) {
    for (const across of [-0.18 * size, 0.18 * size]) {
      context.moveTo(x - across, y - 0.18 * size);
      context.lineTo(x + across, y + 0.18 * size);
    }
  }
  strokeWithHalo(frame, 0.1 * size, palette.marker);

  for (const effect of /** @type {const} */ (["longer", "shorter"])) {
    context.beginPath();
    for (const { x, y } of places[effect].map(centreOf)) {
      if (numbered)
        context.roundRect(x - 0.4 * size, y - 0.28 * size, 0.8 * size, 0.56 * size, 0.2 * size);
      else triangle(frame, { x, y }, effect === "longer");
    }
    context.lineWidth = 0.1 * size;
    context.strokeStyle = palette["on-marker"];
    context.stroke();
    fill(frame, palette[INKS[effect]], 1);
    for (const place of numbered ? places[effect] : []) {
      const count = toggled[place.at];
      const sign = effect === "longer" ? "+" : "−";
      const text = hasRoute(forecast) ? sign + Math.abs(count - par) : String(count);
      label(
        frame,
        text,
        centreOf(place),
        size * Math.min(0.44, 1.1 / text.length),
        palette["on-marker"],
      );
    }
  }

  for (const place of finished ? places.unknown : []) {
    label(frame, "?", centreOf(place), 0.6 * size, palette.marker);
  }
};

/** Hatches each square, or from afar shades it. @param {Puzzle} puzzle @param {Uint8Array} squares @returns {Layer} */
export const trapMarks = (puzzle, squares) => (frame) => {
  const { context, visible } = frame;
  if (!frame.detailed) return shade(puzzle, squares)(frame);
  context.beginPath();
  for (let y = visible.top; y < visible.bottom; y++) {
    for (let x = visible.left; x < visible.right; x++) {
      if (!squares[y * puzzle.width + x]) continue;
      for (const [near, far] of HATCHING) {
        context.moveTo(x + near, y + far);
        context.lineTo(x + far, y + near);
      }
    }
  }
  strokeWithHalo(frame, 0.05, frame.palette.left);
};

/** Frames each square. @param {Square[]} squares @returns {Layer} */
export const changeMarks = (squares) => (frame) => {
  frame.context.beginPath();
  for (const { x, y } of squares) frame.context.roundRect(x + 0.08, y + 0.08, 0.84, 0.84, 0.16);
  strokeWithHalo(frame, Math.max(0.06, 1.5 * frame.pixel), frame.palette.wave);
};

/** A ring, large enough to find on any board. @param {Square} square @returns {Layer} */
export const partingMark = (square) => (frame) => {
  const { x, y } = centreOf(square);
  frame.context.beginPath();
  frame.context.arc(x, y, Math.max(0.5, 9 * frame.pixel), 0, 2 * Math.PI);
  strokeWithHalo(frame, Math.max(0.07, 3 * frame.pixel), frame.palette.wave);
};

/** @param {Frame} frame @param {Forecast} forecast */
function placesByEffect({ visible }, forecast) {
  /** @type {Record<Effect, Place[]>} */
  const places = { longer: [], shorter: [], same: [], impossible: [], unknown: [] };
  for (let y = visible.top; y < visible.bottom; y++) {
    for (let x = visible.left; x < visible.right; x++) {
      const at = y * forecast.puzzle.width + x;
      const effect = effectAt(forecast, at);
      if (effect) places[effect].push({ x, y, at });
    }
  }
  return places;
}

/** @param {Frame} frame @param {Square} centre @param {boolean} up */
function triangle({ context }, { x, y }, up) {
  const tip = up ? -0.38 : 0.38;
  context.moveTo(x, y + tip);
  context.lineTo(x + 0.42, y - tip);
  context.lineTo(x - 0.42, y - tip);
  context.closePath();
}

/** @param {Frame} frame @param {string} colour @param {number} opacity */
function fill({ context }, colour, opacity) {
  context.globalAlpha = opacity;
  context.fillStyle = colour;
  context.fill();
  context.globalAlpha = 1;
}

/** The halo sets a line off from a route or a wall under it. @param {Frame} frame @param {number} width @param {string} colour */
function strokeWithHalo({ context, palette }, width, colour) {
  context.lineWidth = 2.2 * width;
  context.strokeStyle = palette["on-marker"];
  context.stroke();
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.stroke();
}
