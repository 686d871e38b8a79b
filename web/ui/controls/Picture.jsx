/** @import { Scene } from "../../canvas/frame.js" */
/** @import { Size } from "../../canvas/viewport.js" */
/** @import { Square } from "../../model/types.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { paint } from "../../canvas/frame.js";
import { followPalette } from "../../canvas/palette.js";
import { centredIn } from "../../canvas/still.js";
import { squareAt } from "../../canvas/viewport.js";

/**
 * A still scene in the current theme, as wide as its parent. `room` squares stay free around it.
 * @param {{ scene: Scene, size: Size, room?: number, onPick?: (square: Square) => void }} props
 */
export function Picture({ scene, size, room = 0, onPick }) {
  const element = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const viewport = centredIn(scene.board, size, room);
  useLayoutEffect(
    () =>
      followPalette((palette) => {
        if (!element.current) return;
        paint(element.current, scene, { size, density: devicePixelRatio, viewport, palette });
      }),
    [scene, size],
  );

  /** @param {MouseEvent} event */
  function pick({ offsetX, offsetY }) {
    const shrink = size.width / (element.current?.clientWidth ?? size.width);
    onPick?.(squareAt(viewport, offsetX * shrink, offsetY * shrink));
  }
  return (
    <canvas
      ref={element}
      class="picture"
      style={{ aspectRatio: `${size.width / size.height}`, cursor: onPick && "crosshair" }}
      onClick={onPick && pick}
    />
  );
}
