/** @import { Edge } from "../../model/transforms.js" */
import { useRef } from "preact/hooks";
import { OFFSETS } from "../../model/squares.js";
import { resized } from "../../model/transforms.js";
import { ARROWS } from "../../tools/cursor.js";
import { useApp } from "../app.js";

const OUTWARD = { left: OFFSETS.W, top: OFFSETS.N, right: OFFSETS.E, bottom: OFFSETS.S };
const GAP = 14;

/** A grip on each edge of the board, to drag or to move with the arrow keys. */
export const EdgeHandles = () =>
  Object.keys(OUTWARD).map((edge) => <EdgeHandle key={edge} edge={/** @type {Edge} */ (edge)} />);

/** @param {{ edge: Edge }} props */
function EdgeHandle({ edge }) {
  const app = useApp();
  const { editor, engine } = app;
  const { camera } = app.stage;
  const drag = useRef(/** @type {{ x: number, y: number, scale: number } | null} */ (null));
  const out = OUTWARD[edge];

  /** @param {number} across @param {number} down */
  function moved(across, down) {
    const puzzle = editor.settled.peek();
    const squares = Math.round(across * out.x + down * out.y);
    return resized(puzzle, edge, squares, engine.rules[puzzle.rules].maxSide);
  }

  /** The squares hold still under the pointer while the board grows. @param {PointerEvent} event */
  function grab(event) {
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    const { x, y, scale } = camera.viewport.peek();
    const { width, height } = editor.settled.peek();
    drag.current = { x: event.clientX, y: event.clientY, scale };
    camera.place((board) => ({
      x: edge === "left" ? x - (board.width - width) * scale : x,
      y: edge === "top" ? y - (board.height - height) * scale : y,
      scale,
    }));
  }

  /** @param {PointerEvent} event */
  function pull({ clientX, clientY }) {
    if (!drag.current) return;
    const { x, y, scale } = drag.current;
    editor.preview(moved((clientX - x) / scale, (clientY - y) / scale));
  }

  /** @param {boolean} keep */
  function release(keep) {
    if (!drag.current) return;
    drag.current = null;
    if (keep) editor.commit();
    else editor.cancel();
    camera.fit();
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key === "Escape") release(false);
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    editor.edit(() => moved(arrow.x, arrow.y));
    app.announcement.value = `${editor.settled.peek().width} by ${editor.settled.peek().height}`;
  }

  const { x, y, scale } = camera.viewport.value;
  const { width, height } = app.puzzle.value;
  return (
    <button
      type="button"
      class={out.x ? "handle upright" : "handle"}
      aria-label={`Move the ${edge} edge`}
      style={{
        left: `${x + ((1 + out.x) * width * scale) / 2 + out.x * GAP}px`,
        top: `${y + ((1 + out.y) * height * scale) / 2 + out.y * GAP}px`,
      }}
      onPointerDown={grab}
      onPointerMove={pull}
      onPointerUp={() => release(true)}
      onPointerCancel={() => release(false)}
      onKeyDown={onKeyDown}
    />
  );
}
