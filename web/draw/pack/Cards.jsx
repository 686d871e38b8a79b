/** @import { Workspace } from "../../model/workspace.js" */
/** @import { Drag } from "./dragging.js" */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { deleted, duplicated, moved, movedBy } from "../../model/packs.js";
import { clamp } from "../../model/squares.js";
import { turnedTo } from "../../model/workspace.js";
import { useApp } from "../../ui/context.js";
import { commitField } from "../../ui/controls/Field.jsx";
import { Thumbnail } from "../../ui/controls/Thumbnail.jsx";
import { shownName } from "../../words/names.js";
import { figure, say } from "../../words/say.js";
import { followPress } from "./dragging.js";
import { usePars } from "./usePars.js";
import { pitchOf, useView } from "./useView.js";

/** @type {Record<string, number>} */
const STEPS = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

/** @param {Workspace} workspace @param {number} wanted */
function showing(workspace, wanted) {
  const index = clamp(wanted, 0, workspace.pack.puzzles.length - 1);
  return index === workspace.pack.index ? workspace : turnedTo(workspace, index);
}

/** @param {KeyboardEvent} event @returns {((workspace: Workspace) => Workspace) | undefined} */
function changeFor({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return undefined;
  if (key === "Delete" || key === "Backspace") return deleted;
  if (key.toUpperCase() === "D") return duplicated;
  const step = STEPS[key];
  if (!step) return undefined;
  return (workspace) =>
    shiftKey ? movedBy(workspace, step) : showing(workspace, workspace.pack.index + step);
}

/** The cards between a dragged one and its place make way for it. @param {number} at @param {Drag} drag */
function placeOf(at, drag) {
  const to = Math.round(drag.at);
  if (at === drag.from) return drag.at;
  return at + Number(to <= at && at < drag.from) - Number(drag.from < at && at <= to);
}

/** A card for each board, of which only those in view are made. */
export function Cards() {
  const { editor } = useApp();
  const { puzzles, index } = editor.pack.value;
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const { start, end, inView, measure } = useView(
    element,
    puzzles.length,
    index,
    editor.place.value,
  );
  const parOf = usePars(inView.map((at) => puzzles[at]));
  const [held, setHeld] = useState(/** @type {Drag | undefined} */ (undefined));
  const drag = held && { from: held.from, at: clamp(held.at, start, end - 1) };
  const press = useRef({ cancel() {}, lifted: false });
  // Undo can change the boards under a drag.
  useLayoutEffect(() => () => press.current.cancel(), [puzzles]);

  /** @param {PointerEvent} event @param {number} from */
  function onPress(event, from) {
    const strip = element.current;
    if (!strip || event.button !== 0 || !event.isPrimary) return;
    commitField();
    press.current.lifted = false;
    press.current.cancel = followPress(event, {
      strip,
      from,
      pitch: pitchOf(strip),
      onDrag(next) {
        if (next) press.current.lifted = true;
        setHeld(next);
      },
      onDrop: ({ at }) =>
        editor.update((workspace) => moved(showing(workspace, from), from, Math.round(at))),
    });
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const change = changeFor(event);
    if (!change) return;
    event.preventDefault();
    editor.update(change);
  }

  /** A plain wheel has no sideways. @param {WheelEvent} event */
  function onWheel({ deltaX, deltaY, ctrlKey }) {
    if (element.current && !deltaX && !ctrlKey) element.current.scrollLeft += deltaY;
  }

  // A screen reader needs the card on show, and a finger the card that it holds.
  const made = [...new Set([...inView, index, drag?.from ?? index])].sort((a, b) => a - b);
  return (
    <div
      ref={element}
      class={drag ? "cards dragging" : "cards"}
      role="listbox"
      tabIndex={0}
      aria-label={say("boards.title")}
      aria-orientation="horizontal"
      aria-activedescendant={`card-${index}`}
      style={{ "--count": end - start }}
      onScroll={measure}
      // Unless a listener is there before the touch, a browser may scroll without asking.
      onTouchMove={() => {}}
      {...{ onKeyDown, onWheel }}
    >
      {made.map((at) => {
        const puzzle = puzzles[at];
        const par = puzzle && parOf(puzzle);
        return (
          puzzle && (
            // biome-ignore lint/a11y: the list has the focus, and handles the keys
            <div
              key={at}
              id={`card-${at}`}
              role="option"
              class={at === drag?.from ? "held" : ""}
              title={shownName(puzzle.name)}
              aria-selected={at === index}
              aria-posinset={at + 1}
              aria-setsize={puzzles.length}
              style={{ "--place": (drag ? placeOf(at, drag) : at) - start }}
              onPointerDown={(event) => onPress(event, at)}
              onClick={() =>
                press.current.lifted || editor.update((workspace) => showing(workspace, at))
              }
            >
              <Thumbnail puzzle={puzzle} />
              <span class="label">
                <span class="hint">{figure(at + 1)}</span> {shownName(puzzle.name)}
              </span>
              <span class={par?.lost ? "par problem" : "par"}>{par?.text}</span>
            </div>
          )
        );
      })}
    </div>
  );
}
