// A program written against release 0.1. It must pass, and pass a strict type check, unchanged, in
// every later one.

/** @import { InputError, Puzzle, Solution, Verdict } from "cornice" */
import { load } from "cornice";

/** @param {unknown} found @param {unknown} wanted */
function expect(found, wanted) {
  if (found !== wanted) throw new Error(`expected ${wanted}, found ${found}`);
}

export async function run() {
  const cornice = await load();
  const [maze] = cornice.read(
    "1\n8 8\n########\n#......#\n#.####.#\n#.####.#\n#.####.#\n#.####.#\n#...#..#\n#S#E####\n",
  );
  /** @type {Puzzle} */
  const rink = {
    rules: "curling",
    width: 6,
    height: 1,
    walls: Uint8Array.of(1, 0, 0, 1, 1, 0),
    start: { x: 2, y: 0 },
    goal: { x: 5, y: 0 },
    maxThrows: 10,
    name: "Run-up",
  };
  /** @type {Solution} */
  const { routes } = cornice.solve(rink, { timeLimit: 60 });
  expect(`${routes.shortest.outcome} ${routes.shortest.count} ${routes.shortest.moves}`, "solved 4 WEEE");
  expect(cornice.solve({ ...rink, maxThrows: 3 }).routes.shortest.outcome, "over-limit");

  const link = cornice.write([rink], "link", { base: "https://example.org/", play: true });
  expect(link.startsWith("https://example.org/#"), true);
  expect(cornice.read(new TextEncoder().encode(link))[0].name, "Run-up");
  expect(cornice.write([rink], "judge"), "6 1\n1 0 2 1 1 3\n0 0\n");
  expect(cornice.read(cornice.write([rink], "text"), { rules: "ice" })[0].rules, "ice");
  expect(cornice.write([rink], "svg", { routes: false }).includes("<svg"), true);

  /** @type {Verdict} */
  const { differences: [{ board, kind, expected, given }], mistakes } = cornice.check([rink], "3");
  expect(`${board} ${kind} ${expected} ${given} ${typeof mistakes[0].title}`, "1 wrong 4 3 string");

  const made = cornice.generate({ rules: "curling", width: 6, height: 6, seed: 7, throws: 4, unique: true });
  expect(cornice.solve(made).routes.shortest.count, 4);
  expect(cornice.generate({ rules: "maze", width: 9, height: 9, style: "rooms" }).width, 9);

  let place = "";
  try {
    cornice.read("3 1\n2 3 2\n0 0\n");
  } catch (error) {
    const { board, line, column } = /** @type {InputError} */ (error);
    place = `${board} ${line} ${column}`;
  }
  expect(place, "1 2 5");

  const { left, right, shortest } = cornice.solve(maze).routes;
  return `${left?.count} ${right?.count} ${shortest.count}`;
}
