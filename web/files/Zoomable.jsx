/** @import { ComponentChildren } from "preact" */
import { Minus, Plus } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../ui/controls/IconButton.jsx";
import { say } from "../words/say.js";

/** A larger canvas would be past what iOS draws. */
const MOST_ZOOM = 8;

/**
 * A frame that keeps its size, and in which the content is enlarged about its middle and scrolled.
 * `wanted` is the zoom past which no more could be seen.
 * @param {{ width: string, ratio: number, wanted: number, children: (zoom: number) => ComponentChildren }} props
 */
export function Zoomable({ width, ratio, wanted, children }) {
  const [chosen, setZoom] = useState(1);
  const most = Math.min(2 ** Math.ceil(Math.log2(Math.max(wanted, 1))), MOST_ZOOM);
  const zoom = Math.min(chosen, most);
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const middle = useRef({ x: 0.5, y: 0.5 });
  useLayoutEffect(() => {
    const box = frame.current;
    box?.scrollTo(
      middle.current.x * box.scrollWidth - box.clientWidth / 2,
      middle.current.y * box.scrollHeight - box.clientHeight / 2,
    );
  }, [zoom]);

  /** @param {number} next */
  function zoomTo(next) {
    const box = /** @type {HTMLDivElement} */ (frame.current);
    middle.current = {
      x: (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth,
      y: (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
    };
    setZoom(next);
  }

  return (
    <div class="zoomable">
      <div
        ref={frame}
        tabIndex={zoom > 1 ? 0 : undefined}
        class={zoom > 1 ? "frame zoomed" : "frame"}
        style={{ width, aspectRatio: `${ratio}` }}
      >
        <div style={{ width: `${100 * zoom}%` }}>{children(zoom)}</div>
      </div>
      {most > 1 && (
        <div class="steps">
          <IconButton
            icon={Minus}
            label={say("view.zoomOut")}
            disabled={zoom === 1}
            onClick={() => zoomTo(zoom / 2)}
          />
          <IconButton
            icon={Plus}
            label={say("view.zoomIn")}
            disabled={zoom === most}
            onClick={() => zoomTo(zoom * 2)}
          />
        </div>
      )}
    </div>
  );
}
