import { expect, test } from "vitest";
import { Editor } from "../../web/model/editor.js";
import { flooded, painted, withMarker } from "../../web/model/edits.js";
import { NO_HISTORY, recorded } from "../../web/model/history.js";
import { lineOfSquares } from "../../web/model/squares.js";
import * as transforms from "../../web/model/transforms.js";
import { canStep, newWorkspace, stepped, turnedTo, withPack } from "../../web/model/workspace.js";
import { drawn, seeded } from "./boards.js";

const editorOf = (rows) => new Editor(newWorkspace([drawn(rows)]));
const step = (editor, way) => editor.update((workspace) => stepped(workspace, way));
const can = (editor, way) => canStep(editor.workspace.value, way);

function editAtRandom(editor, below) {
  const pick = (items) => items[below(items.length)];
  const square = ({ width, height }) => ({ x: below(width), y: below(height) });
  const content = () =>
    pick([0, 1, 1, 1, ..."3>*".split("").map((symbol) => symbol.charCodeAt(0))]);
  const { resized, ...wholeBoard } = transforms;
  const edits = [
    ...Object.values(wholeBoard).map((transform) => (puzzle) => transform(puzzle, [])),
    (puzzle) => painted(puzzle, lineOfSquares(square(puzzle), square(puzzle)), content()),
    (puzzle) => flooded(puzzle, square(puzzle), content()),
    (puzzle) => withMarker(puzzle, pick(["start", "goal"]), square(puzzle)),
    (puzzle) => resized(puzzle, pick(["left", "top", "right", "bottom"]), below(25) - 12, 40),
    (puzzle) => ({ ...puzzle, rules: pick(["maze", "curling"]), name: `${below(9)}` }),
  ];
  const rearrangements = [
    (boards) => boards.toSpliced(below(boards.length), 0, drawn(pick(["S#E", "S./#E", "E/S"]))),
    (boards) => boards.toSpliced(below(boards.length), boards.length > 1 ? 1 : 0),
    (boards) => [...boards, pick(boards)],
    (boards) => boards.toReversed(),
  ];
  if (below(3) > 0) return editor.edit(pick(edits));
  const puzzles = pick(rearrangements)(editor.pack.value.puzzles);
  editor.update((workspace) => withPack(workspace, { title: `${below(3)}`, puzzles, index: 0 }));
}

test("any sequence of edits undoes to the start and redoes to the end", () => {
  for (let seed = 1; seed <= 40; seed++) {
    const below = seeded(seed);
    const editor = editorOf("S.#../.#..E");
    const steps = [];
    for (let edit = 0; edit < 50; edit++) {
      editor.update((workspace) => turnedTo(workspace, below(workspace.pack.puzzles.length)));
      const before = editor.pack.value;
      editAtRandom(editor, below);
      if (editor.pack.value !== before) steps.push({ before, after: editor.pack.value });
    }
    for (const { before } of steps.toReversed()) {
      step(editor, -1);
      expect(editor.pack.value).toEqual(before);
    }
    expect(can(editor, -1)).toBe(false);
    for (const { after } of steps) {
      step(editor, 1);
      expect(editor.pack.value).toEqual(after);
    }
    expect(can(editor, 1)).toBe(false);
  }
});

test("an edit that changes nothing is not a step, and a real one ends the redos", () => {
  const editor = editorOf("S.E");
  editor.edit(transforms.cleared);
  expect(can(editor, -1)).toBe(false);
  editor.edit((puzzle) => transforms.rotated(puzzle, []));
  step(editor, -1);
  editor.edit(transforms.inverted);
  expect(can(editor, 1)).toBe(false);
});

test("the memory bound holds many small changes to a large board, but few large ones", () => {
  const undoable = (edit) => {
    let { pack } = newWorkspace([drawn(`S${".".repeat(99_998)}E`)]);
    let history = NO_HISTORY;
    for (let x = 1; x <= 50; x++) {
      const next = { ...pack, puzzles: [edit(pack.puzzles[0], x)] };
      history = recorded(history, pack, next, { steps: 1000, bytes: 120_000 });
      pack = next;
    }
    return history.done;
  };
  expect(undoable((puzzle, x) => painted(puzzle, [{ x, y: 0 }], 1))).toBe(50);
  expect(undoable(transforms.inverted)).toBe(2);
});

test("what a run of resizes cut off comes back with the size, but not after an edit", () => {
  const editor = editorOf("S.#.#.#/.#.#.#./#.#.#.E");
  const whole = editor.settled.value;
  for (const by of [-1, -1, 1, 1]) {
    for (const edge of ["right", "top", "left"]) editor.resize(edge, by, 64);
  }
  expect(editor.settled.value).toEqual(whole);
  editor.resize("bottom", -1, 64);
  editor.edit((puzzle) => painted(puzzle, [{ x: 1, y: 0 }], 1));
  editor.resize("bottom", 1, 64);
  expect(editor.settled.value).toEqual(drawn("S##.#.#/.#.#.#E/......."));
});
