/** @import { Scene } from "../../canvas/frame.js" */
/** @import { Size } from "../../canvas/viewport.js" */
/** @import { Square } from "../../model/types.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { paint } from "../../canvas/frame.js";
import { followPalette } from "../../canvas/palette.js";
import { centredIn, LARGEST_SIDE } from "../../canvas/still.js";
import { squareAt } from "../../canvas/viewport.js";

/**
 * A still scene in the current theme, as wide as its parent. `room` squares stay free around it.
 * @param {{ scene: Scene, size: Size, room?: number, zoom?: number, onPoint?: (act: "press" | "move" | "lift", square: Square) => void }} props
 */
export function Picture({ scene, size: unzoomed, room = 0, zoom = 1, onPoint }) {
  const element = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const size = { width: unzoomed.width * zoom, height: unzoomed.height * zoom };
  const density = Math.min(devicePixelRatio, LARGEST_SIDE / size.width);
  const viewport = centredIn(scene.board, size, room);
  useLayoutEffect(
    () =>
      followPalette((palette) => {
        if (!element.current) return;
        paint(element.current, scene, { size, density, viewport, palette });
      }),
    [scene, unzoomed, zoom],
  );

  /** @param {"press" | "move" | "lift"} act */
  const pointer = (act) =>
    onPoint &&
    ((/** @type {PointerEvent} */ { offsetX, offsetY, pointerId }) => {
      if (act === "press") element.current?.setPointerCapture(pointerId);
      const shrink = size.width / (element.current?.clientWidth ?? size.width);
      onPoint(act, squareAt(viewport, offsetX * shrink, offsetY * shrink));
    });
  return (
    <canvas
      ref={element}
      class={onPoint ? "picture pointed" : "picture"}
      style={{ aspectRatio: `${size.width / size.height}` }}
      onPointerDown={pointer("press")}
      onPointerMove={pointer("move")}
      onPointerUp={pointer("lift")}
    />
  );
}
