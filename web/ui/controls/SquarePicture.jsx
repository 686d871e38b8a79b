/** @import { Scene } from "../../canvas/frame.js" */
/** @import { Content } from "../../model/edits.js" */
/** @import { Rules } from "../../model/types.js" */
import { useMemo } from "preact/hooks";
import { library } from "../../canvas/library.js";
import { drawShapes } from "../../canvas/shapes.js";
import { Picture } from "./Picture.jsx";

const SIZE = { width: 48, height: 48 };
/** The square fills the margin that a picture leaves round a board. */
const ROOM = -1 / 6;

/** One square, as the board draws it. @param {{ rules: Rules, content: Content }} props */
export function SquarePicture({ rules, content }) {
  const scene = useMemo(() => sceneOfSquare(rules, content), [rules, content]);
  return (
    <span class="square-picture">
      <Picture scene={scene} size={SIZE} room={ROOM} />
    </span>
  );
}

/** @param {Rules} rules @param {Content} content @returns {Scene} */
function sceneOfSquare(rules, content) {
  const board = { width: 1, height: 1 };
  const view = { ...board, origin: { x: 0, y: 0 }, walls: Uint8Array.of(content) };
  return {
    board,
    layers: [(frame) => drawShapes(frame, library.drawBoard(rules, 1, 1, view, frame.zoom))],
  };
}
