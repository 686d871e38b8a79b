/** @import { Preview } from "../model/types.js" */
/** @import { Crop } from "../storage/pictures.js" */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { clamp } from "../model/squares.js";
import { say } from "../words/say.js";
import { Zoomable } from "./Zoomable.jsx";

/** The library gives a grid's lines in these parts of a pixel. */
const PARTS = 64;
/** More lines than this would hide the picture. */
const MOST_LINES = 260;
const SMALLEST_CROP = 8;
const TALLEST = 260;
/** On the screen. No more can be seen of a picture whose pixels are larger. */
const CLEAR_PIXEL = 4;
const SIDES = /** @type {const} */ (["left", "top", "right", "bottom"]);

/**
 * A picture with the grid that was found laid over it. A drag, or the four fields, crop it.
 * @param {{ file: File, preview?: Preview, crop?: Crop, onCrop: (crop?: Crop) => void }} props
 */
export function PictureSource({ file, preview, crop, onCrop }) {
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const [size, setSize] = useState({ width: 1, height: 1 });
  const [dragged, setDragged] = useState(/** @type {Crop | undefined} */ (undefined));
  const anchor = useRef(/** @type {{ x: number, y: number } | null} */ (null));
  const { width, height } = size;
  const whole = { left: 0, top: 0, right: width, bottom: height };
  const kept = dragged ?? crop ?? whole;

  /** @param {PointerEvent} event */
  function pixelAt({ clientX, clientY, currentTarget }) {
    const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    return {
      x: clamp(Math.round(((clientX - box.left) / box.width) * width), 0, width),
      y: clamp(Math.round(((clientY - box.top) / box.height) * height), 0, height),
    };
  }

  /** @param {PointerEvent} event */
  function begin(event) {
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    anchor.current = pixelAt(event);
  }

  /** @param {PointerEvent} event */
  function spanTo(event) {
    const [from, to] = [anchor.current, pixelAt(event)];
    if (!from) return undefined;
    const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
    return { left, right, top: Math.min(from.y, to.y), bottom: Math.max(from.y, to.y) };
  }

  /** @param {Crop | undefined} wanted */
  function settle(wanted) {
    anchor.current = null;
    setDragged(undefined);
    const side = wanted && Math.min(wanted.right - wanted.left, wanted.bottom - wanted.top);
    if (side && side >= SMALLEST_CROP) onCrop(wanted);
  }

  /** @param {Crop} box */
  const outline = ({ left, top, right, bottom }) => `M${left} ${top}H${right}V${bottom}H${left}z`;
  return (
    <>
      <Zoomable
        width={`min(100%, ${(TALLEST * width) / height}px)`}
        ratio={width / height}
        wanted={(CLEAR_PIXEL * Math.max(width, height)) / TALLEST}
      >
        {() => (
          <div
            class="photo"
            onPointerDown={begin}
            onPointerMove={(event) => setDragged(spanTo(event))}
            onPointerUp={(event) => settle(spanTo(event))}
            onPointerCancel={() => settle(undefined)}
          >
            <img
              src={address}
              alt={file.name}
              draggable={false}
              onLoad={({ currentTarget: image }) =>
                setSize({ width: image.naturalWidth, height: image.naturalHeight })
              }
            />
            <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
              {preview && !dragged && <path class="found" d={gridPath(preview, kept)} />}
              <path class="cropped" d={outline(whole) + outline(kept)} />
            </svg>
          </div>
        )}
      </Zoomable>
      <details class="crop">
        <summary>{say("import.crop")}</summary>
        <div class="choices">
          {SIDES.map((side) => (
            <label key={side} class="choice">
              <span>{say(`import.crop.${side}`)}</span>
              <input
                type="number"
                min={0}
                max={side === "left" || side === "right" ? width : height}
                value={kept[side]}
                onChange={({ currentTarget: input }) =>
                  input.value &&
                  input.reportValidity() &&
                  settle({ ...kept, [side]: input.valueAsNumber })
                }
              />
            </label>
          ))}
        </div>
      </details>
      {crop && (
        <button type="button" onClick={() => onCrop(undefined)}>
          {say("import.uncrop")}
        </button>
      )}
    </>
  );
}

/** @param {Preview} preview @param {Crop} crop */
function gridPath({ columnLines, rowLines }, { left, top }) {
  const columns = Array.from(columnLines, (line) => left + line / PARTS);
  const rows = Array.from(rowLines, (line) => top + line / PARTS);
  /** @param {number[]} lines */
  const shown = (lines) => (lines.length > MOST_LINES ? [lines[0], lines.at(-1)] : lines);
  return [
    ...shown(columns).map((x) => `M${x} ${rows[0]}V${rows.at(-1)}`),
    ...shown(rows).map((y) => `M${columns[0]} ${y}H${columns.at(-1)}`),
  ].join("");
}
