/** @import { Preview, Puzzle, Square } from "../model/types.js" */
import { useMemo, useState } from "preact/hooks";
import { withMarker } from "../model/edits.js";
import { sceneOf } from "../rules/index.js";
import { Picture } from "../ui/controls/Picture.jsx";
import { say, told } from "../words/say.js";

const SIZE = { width: 400, height: 280 };

/**
 * The first board as it was read. Clicks place, in turn, the markers that the input lacks.
 * @param {{ preview: Preview, puzzle: Puzzle, onPlace: (puzzle: Puzzle) => void }} props
 */
export function ImportPreview({ preview, puzzle, onPlace }) {
  const { puzzles, notes, unplaced, format, formats } = preview;
  const scene = useMemo(() => sceneOf(puzzle), [puzzle]);
  const [turn, setTurn] = useState(0);
  const marker = unplaced[turn % unplaced.length];

  /** @param {Square} square */
  function place(square) {
    const moved = withMarker(puzzle, marker, square);
    if (moved === puzzle) return;
    onPlace(moved);
    setTurn(turn + 1);
  }

  const facts = [
    formats.find(({ name }) => name === format)?.title,
    `${puzzle.width} × ${puzzle.height}`,
    puzzles.length > 1 && say("import.firstOf", { count: puzzles.length }),
  ];
  return (
    <>
      <Picture scene={scene} size={SIZE} onPick={marker && place} />
      <p>
        <strong>{facts.filter(Boolean).join(", ")}</strong>
      </p>
      {marker && (
        <p class="done" role="status">
          {say(marker === "start" ? "import.placeStart" : "import.placeGoal")}
        </p>
      )}
      {notes.length > 0 && <p class="hint">{notes.map(told).join(" ")}</p>}
    </>
  );
}
