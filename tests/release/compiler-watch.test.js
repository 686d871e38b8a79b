// Watch my program, in Node: each habit is laid on the board rightly, and only wrong lines are blamed.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { expect, test } from "vitest";
import { compile as compileLibrary } from "../../wasm/binary.js";
import { instantiate } from "../../wasm/instance.js";
import { asNumbers, record } from "../../web/code/watch/recording.js";
import { watchedCpp, watchedPython } from "../../web/code/watch/rewriting.js";
import { compile } from "../../web/compiler/compile.js";
import { Interpreter } from "../../web/compiler/python/interpreter.js";
import { runProgram } from "../../web/compiler/run.js";
import { accessesIn } from "../../web/editor/accesses.js";
import { SOLVED } from "../programs/problems.js";
import { WATCHED } from "../programs/watched.js";
import { drawn, seeded } from "../web/boards.js";
import { builtClang } from "./clang.js";

const library = await instantiate(await compileLibrary());
const clang = await builtClang();
const python = new Interpreter(await loadPyodide());
const LIMITS = { timeLimit: 10, memoryLimit: 2 ** 26, stackLimit: 2 ** 20 };
const BOARDS = 30;

/** Gives a function that watches the program on a board. */
async function watcherOf(language, given) {
  const { source, sites } =
    language === "cpp" ? watchedCpp(given, accessesIn) : watchedPython(given);
  const { executable, diagnostics } = language === "cpp" ? await compile(clang, source) : {};
  expect(diagnostics?.filter(({ severity }) => severity === "error") ?? []).toEqual([]);
  const run = (request) =>
    executable ? runProgram(executable, request) : python.run(source, request);
  return async (puzzle, input) => {
    const recording = await record({ run }, sites, { ...LIMITS, input }, puzzle);
    return { ...recording, watched: library.watch(puzzle, asNumbers(recording.accesses)) };
  };
}

/** Square and oblong, each with a route of some length. */
function* boards(seed) {
  const random = seeded(seed);
  for (let made = 0; made < BOARDS; ) {
    const [width, height] = [4 + random(6), 4 + random(6)];
    const squares = Array.from({ length: width * height }, () => (random(100) < 25 ? "#" : "."));
    squares[random(width)] = "S";
    squares[squares.length - 1 - random(width)] = "E";
    const rows = squares.join("").match(new RegExp(`.{${width}}`, "g"));
    const puzzle = drawn(rows.join("/"));
    const { moves } = library.solve(puzzle).routes.shortest;
    if (!moves) continue;
    made++;
    yield {
      puzzle,
      input: `${height} ${width}\n${rows.join("\n")}\n`,
      answer: `${moves.length}\n`,
    };
  }
}

test.each(Object.entries(WATCHED))("%s", async (_, { language, source, shown, mistake }) => {
  const watchRight = await watcherOf(language, source);
  let laidRightly = 0;
  for (const { puzzle, input, answer } of boards(3)) {
    const { run, tables, watched } = await watchRight(puzzle, input);
    expect([run.output, watched.wrong], input).toEqual([answer, null]);
    const [layout] = watched.tables;
    const found = { ...layout, table: tables[layout.table] };
    laidRightly += Number(JSON.stringify(found) === JSON.stringify(shown));
  }
  expect(laidRightly).toBeGreaterThanOrEqual(0.9 * BOARDS);
  if (!mistake) return;

  expect(source).toContain(mistake[0]);
  const watchWrong = await watcherOf(language, source.replace(...mistake));
  let blamed = 0;
  for (const { puzzle, input, answer } of boards(4)) {
    const { run, accesses, watched } = await watchWrong(puzzle, input);
    if (!watched.wrong) continue;
    const { access, right, countsStart } = watched.wrong;
    const { value, index } = accesses[access];
    const [x, y] = [index[shown.column] - shown.columnOrigin, index[shown.row] - shown.rowOrigin];
    expect(right, input).toBe(
      library.distances(puzzle)[y * puzzle.width + x] + Number(countsStart),
    );
    expect([value, run.output]).not.toEqual([right, answer]);
    blamed++;
  }
  expect(blamed).toBeGreaterThan(0);
});

test("curling's blocks are seen to go and come back", async () => {
  const puzzle = {
    ...drawn("#..S#./##..../.....E/....../#....#/.#####"),
    rules: "curling",
    maxThrows: 10,
  };
  for (const [language, ending] of [
    ["cpp", "cpp"],
    ["python", "py"],
  ]) {
    const watch = await watcherOf(
      language,
      readFileSync(`web/learn/solutions/poj3009_dfs.${ending}`, "utf8"),
    );
    const { run, accesses, watched } = await watch(puzzle, library.write([puzzle], "judge"));
    const writes = [...accesses.keys()].filter((at) => accesses[at].site.writes);
    expect(run.output).toBe("4\n");
    expect(
      new Set(writes.map((at) => `${accesses[at].text} ${puzzle.walls[watched.squares[at]]}`)),
    ).toEqual(new Set(["0 1", "1 1"]));
  }
});

/** Trial boards of a problem on which there is something to watch. */
function trialBoards(problem, count) {
  const found = [];
  let step = library.startHunt({ problem, duration: 60, mostBoards: 300 });
  while (step.next && found.length < count) {
    const puzzles = library.readProblemInput(problem, step.next.input);
    const moves = (puzzle) => library.solve(puzzle).routes.shortest.moves ?? "";
    found.push(
      ...puzzles.filter((puzzle) => puzzle.walls.length <= 400 && moves(puzzle).length > 3),
    );
    const output = library.problemOutput(problem, puzzles);
    step = library.continueHunt({ ending: "exited", status: 0, seconds: 0, output });
  }
  return found.slice(0, count);
}

test("four in five of the problems' programs are drawn rightly, and no right one is blamed", async () => {
  const misdrawn = [];
  for (const { file, problem, source } of SOLVED) {
    const watch = await watcherOf(file.endsWith(".py") ? "python" : "cpp", source);
    const puzzles = trialBoards(problem, 10);
    let drawnRightly = 0;
    for (const puzzle of puzzles) {
      const { accesses, watched } = await watch(
        puzzle,
        library.writeProblemInput(problem, [puzzle]),
      );
      expect(watched.wrong, file).toBeNull();
      const marked = watched.squares.filter(
        (square, at) =>
          square >= 0 && accesses[at].site.writes && accesses[at].table === watched.tables[0].table,
      );
      const reached = library.distances(puzzle);
      // A search marks only squares that it can reach, and begins within a move of the start.
      const sound = marked.every((square) => reached[square] >= 0 || puzzle.specials?.[square]);
      drawnRightly += Number(marked.length > 0 && sound && reached[marked[0]] <= 2);
    }
    expect(puzzles.length, file).toBeGreaterThan(0);
    if (drawnRightly < 0.9 * puzzles.length)
      misdrawn.push(`${file}: ${drawnRightly} of ${puzzles.length}`);
  }
  expect(misdrawn.length, misdrawn.join()).toBeLessThanOrEqual(SOLVED.length / 5);
});
