/** @import { Edge } from "../model/transforms.js" */
import { useRef } from "preact/hooks";
import { ARROWS, OFFSETS } from "../model/squares.js";
import { useApp } from "../ui/context.js";
import { say } from "../words/say.js";
import { useDraw } from "./draw.js";

const OUTWARD = { left: OFFSETS.W, top: OFFSETS.N, right: OFFSETS.E, bottom: OFFSETS.S };
const GAP = 14;

/** A grip on each edge of the board, to drag or to move with the arrow keys. */
export const EdgeHandles = () =>
  Object.keys(OUTWARD).map((edge) => <EdgeHandle key={edge} edge={/** @type {Edge} */ (edge)} />);

/** @param {{ edge: Edge }} props */
function EdgeHandle({ edge }) {
  const app = useApp();
  const { editor, engine } = app;
  const { announcement } = useDraw();
  const { camera } = app.stage;
  const drag = useRef(
    /** @type {{ x: number, y: number, scale: number, squares: number } | null} */ (null),
  );
  const out = OUTWARD[edge];
  const { maxSide } = engine.rules[editor.settled.value.rules];

  /** @param {number} across @param {number} down */
  const outward = (across, down) => Math.round(across * out.x + down * out.y);

  /** The squares hold still under the pointer while the board grows. @param {PointerEvent} event */
  function grab(event) {
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    const { x, y, scale } = camera.viewport.peek();
    const { width, height } = editor.settled.peek();
    drag.current = { x: event.clientX, y: event.clientY, scale, squares: 0 };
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
    drag.current.squares = outward((clientX - x) / scale, (clientY - y) / scale);
    editor.preview(editor.resized(edge, drag.current.squares, maxSide).result);
  }

  /** @param {boolean} keep */
  function release(keep) {
    if (!drag.current) return;
    if (keep) editor.resize(edge, drag.current.squares, maxSide);
    else editor.cancel();
    drag.current = null;
    camera.fit();
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key === "Escape") release(false);
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    editor.resize(edge, outward(arrow.x, arrow.y), maxSide);
    announcement.value = say("draw.sizeNow", editor.settled.peek());
  }

  const { x, y, scale } = camera.viewport.value;
  const { width, height } = app.puzzle.value;
  return (
    <button
      type="button"
      class={out.x ? "handle upright" : "handle"}
      aria-label={say(`edge.${edge}`)}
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
