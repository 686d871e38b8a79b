import { expect, test } from "vitest";
import { appended, deleted, duplicated, moved, retitled } from "../../web/model/packs.js";
import { newWorkspace, stepped, turnedTo } from "../../web/model/workspace.js";
import { drawn, seeded } from "./boards.js";

const board = (number) => ({ ...drawn(number % 2 ? "S#.E" : "S.#/..E"), name: `${number}` });
const namesIn = ({ pack }) => pack.puzzles.map(({ name }) => name);

test("random changes to a pack agree with a plain list, and Undo and Redo retrace them", () => {
  const below = seeded(1);
  let workspace = newWorkspace([board(0)]);
  const names = ["0"];
  const steps = [];
  for (let round = 1; round < 300; round++) {
    const at = below(names.length);
    const to = below(names.length);
    const before = turnedTo(workspace, at);
    const changes = [
      [() => appended(before, [board(round)]), () => names.push(`${round}`)],
      [() => duplicated(before), () => names.splice(at, 0, names[at])],
      [() => deleted(before), () => names.length > 1 && names.splice(at, 1)],
      [() => moved(before, at, to), () => names.splice(to, 0, ...names.splice(at, 1))],
      [() => retitled(before, `${round % 2}`), () => {}],
    ];
    const [change, plain] = changes[below(changes.length)];
    workspace = change();
    plain();
    expect(namesIn(workspace)).toEqual(names);
    if (workspace !== before) steps.push([before.pack, workspace.pack]);
  }
  expect(workspace.history.done).toBe(steps.length);
  for (const [before] of steps.toReversed()) {
    workspace = stepped(workspace, -1);
    expect(workspace.pack).toEqual(before);
  }
  for (const [, after] of steps) {
    workspace = stepped(workspace, 1);
    expect(workspace.pack).toEqual(after);
  }
});

test("added boards bring their title only to a pack that has none", () => {
  const first = appended(newWorkspace([board(0)]), [board(1), board(2)], "First");
  expect(first.pack).toMatchObject({ title: "First", index: 1 });
  expect(appended(first, [board(3)], "Second").pack.title).toBe("First");
});
