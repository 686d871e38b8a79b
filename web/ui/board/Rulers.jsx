import { preferences } from "../../words/preferences.js";
import { say } from "../../words/say.js";
import { CoordinatesDialog } from "../CoordinatesDialog.jsx";
import { useApp } from "../context.js";

/** In pixels: the room that a fitted board leaves for both rulers, and a ruler's own. */
export const RULER_ROOM = 40;
const THICKNESS = 12;
const DIGIT_WIDTH = 7;
const GAP = 6;
/** No screen is wider, so the numbers beyond it need not be made. */
const WIDEST_SCREEN = 4096;

const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/**
 * The numbers that fit along one side, each with the place of its square's middle.
 * @param {number} squares
 * @param {number} edge Where the first square begins.
 * @param {number} scale
 * @param {number} origin
 */
export function marksAlong(squares, edge, scale, origin) {
  const room = String(squares).length * DIGIT_WIDTH + GAP;
  const stride = STRIDES.find((count) => count * scale >= room) ?? squares;
  const first = Math.max(0, Math.floor(-edge / scale));
  const end = Math.min(squares, first + WIDEST_SCREEN / scale);
  const marks = [];
  for (
    let number = Math.ceil((first + origin) / stride) * stride;
    number - origin < end;
    number += stride
  ) {
    marks.push({ number, at: edge + (number - origin + 0.5) * scale });
  }
  return marks;
}

/** They run along the board's top and left, and stay in view when it is panned. */
export function Rulers() {
  const { stage, puzzle, dialog } = useApp();
  const { x, y, scale } = stage.camera.viewport.value;
  const { width, height } = puzzle.value;
  const { notation, origin } = preferences.value;
  const [left, top] = [x, y].map((edge) => Math.max(edge - THICKNESS, THICKNESS));
  /** @param {number} number @param {number} across @param {number} down */
  const mark = (number, across, down) => (
    <span style={{ left: `${across}px`, top: `${down}px` }}>{number}</span>
  );
  return (
    <>
      <div class="rulers" aria-hidden="true">
        {marksAlong(width, x, scale, origin).map(({ number, at }) => mark(number, at, top))}
        {marksAlong(height, y, scale, origin).map(({ number, at }) => mark(number, left, at))}
      </div>
      <button
        type="button"
        class="notation"
        title={say("notation.title")}
        onClick={() => (dialog.value = <CoordinatesDialog />)}
      >
        {say(`notation.${notation}`)}
      </button>
    </>
  );
}
