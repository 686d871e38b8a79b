import { expect, test } from "vitest";
import { Editor } from "../../web/model/editor.js";
import { flooded, painted, withMarker } from "../../web/model/edits.js";
import { History } from "../../web/model/history.js";
import { lineOfSquares } from "../../web/model/squares.js";
import * as transforms from "../../web/model/transforms.js";
import { drawn, seeded } from "./boards.js";

const editorOf = (rows, bounds) =>
  new Editor({ puzzles: [drawn(rows)], index: 0 }, new History(bounds));

function editAtRandom(editor, below) {
  const pick = (items) => items[below(items.length)];
  const square = ({ width, height }) => ({ x: below(width), y: below(height) });
  const { resized, ...wholeBoard } = transforms;
  const edits = [
    ...Object.values(wholeBoard),
    (puzzle) => painted(puzzle, lineOfSquares(square(puzzle), square(puzzle)), below(3) > 0),
    (puzzle) => flooded(puzzle, square(puzzle)),
    (puzzle) => withMarker(puzzle, pick(["start", "goal"]), square(puzzle)),
    (puzzle) => resized(puzzle, pick(["left", "top", "right", "bottom"]), below(25) - 12, 40),
    (puzzle) => ({ ...puzzle, rules: pick(["maze", "curling"]), name: `${below(9)}` }),
  ];
  if (below(12) === 0) editor.open(["S#E", "S./#E", "E/S"].slice(below(3)).map(drawn));
  else editor.edit(pick(edits));
}

test("any sequence of edits undoes to the start and redoes to the end", () => {
  for (let seed = 1; seed <= 40; seed++) {
    const below = seeded(seed);
    const editor = editorOf("S.#../.#..E");
    const steps = [];
    for (let edit = 0; edit < 50; edit++) {
      editor.turnTo(below(editor.sheet.value.puzzles.length));
      const before = editor.sheet.value;
      editAtRandom(editor, below);
      if (editor.sheet.value !== before) steps.push({ before, after: editor.sheet.value });
    }
    for (const { before } of steps.toReversed()) {
      editor.undo();
      expect(editor.sheet.value).toEqual(before);
    }
    expect(editor.canUndo.value).toBe(false);
    for (const { after } of steps) {
      editor.redo();
      expect(editor.sheet.value).toEqual(after);
    }
    expect(editor.canRedo.value).toBe(false);
  }
});

test("an edit that changes nothing is not a step, and a real one ends the redos", () => {
  const editor = editorOf("S.E");
  editor.edit(transforms.cleared);
  expect(editor.canUndo.value).toBe(false);
  editor.edit(transforms.rotated);
  editor.undo();
  editor.edit(transforms.inverted);
  expect(editor.canRedo.value).toBe(false);
});

test("the memory bound holds many small changes to a large board, but few large ones", () => {
  const undoable = (edit) => {
    const editor = editorOf(`S${".".repeat(99_998)}E`, { steps: 1000, bytes: 120_000 });
    for (let x = 1; x <= 50; x++) editor.edit((puzzle) => edit(puzzle, x));
    let steps = 0;
    for (; editor.canUndo.value; steps++) editor.undo();
    return steps;
  };
  expect(undoable((puzzle, x) => painted(puzzle, [{ x, y: 0 }], true))).toBe(50);
  expect(undoable(transforms.inverted)).toBe(2);
});
