import { resized } from "../../model/transforms.js";
import { useApp } from "../app.js";
import { NumberField } from "../controls/NumberField.jsx";

export function Settings() {
  const { editor, engine } = useApp();
  const { rules, width, height, maxThrows } = editor.settled.value;
  const { maxSide, defaultLimit } = engine.rules[rules];
  /** @param {number | null} limit */
  const setLimit = (limit) => editor.edit((puzzle) => ({ ...puzzle, maxThrows: limit }));
  return (
    <section aria-label="Board settings">
      <div class="setting">
        <span>Size</span>
        <NumberField
          label="Width"
          value={width}
          min={height === 1 ? 2 : 1}
          max={maxSide}
          onCommit={(value) =>
            editor.edit((puzzle) => resized(puzzle, "right", value - puzzle.width, maxSide))
          }
        />
        ×
        <NumberField
          label="Height"
          value={height}
          min={width === 1 ? 2 : 1}
          max={maxSide}
          onCommit={(value) =>
            editor.edit((puzzle) => resized(puzzle, "bottom", value - puzzle.height, maxSide))
          }
        />
      </div>
      {defaultLimit !== null && (
        <div class="setting">
          <span>Limit</span>
          <NumberField
            label="Throw limit"
            value={maxThrows}
            min={1}
            max={engine.limits.throws}
            disabled={maxThrows === null}
            onCommit={setLimit}
          />
          <label>
            <input
              type="checkbox"
              checked={maxThrows === null}
              onChange={() => setLimit(maxThrows === null ? defaultLimit : null)}
            />
            No limit
          </label>
        </div>
      )}
    </section>
  );
}
