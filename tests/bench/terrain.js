// Terrain through the public API, beside a careful A* and beside PathFinding.js.

import PF from "pathfinding";
import { load } from "../../wasm/index.js";
import { compared, maps, randomBelow, timed, withRandomEnds } from "./queries.js";
import { typedArrayAStar } from "./typedArrayAStar.js";

const RUNS = 5;
/** PathFinding.js takes a tenth of a second to copy its grid for each query. */
const SLOW_QUERIES = 20;

const cornice = await load();
const costOf = (puzzle) => cornice.solve(puzzle).routes.shortest.count ?? -1;

/** Costs from 1 to 9, and a tenth wall. */
function roughBoard(side) {
  const walls = Uint8Array.from({ length: side * side }, () => randomBelow(10) === 0);
  const specials = walls.map((wall) => (wall ? 0 : "\x0023456789".charCodeAt(randomBelow(9))));
  return { rules: "terrain", width: side, height: side, walls, specials };
}

const besideAStar = (work, board, queries) =>
  compared(`${work}, beside A*`, withRandomEnds(board, queries), RUNS, {
    ours: costOf,
    peer: typedArrayAStar(board),
  });

/** Its diagonal costs the square root of 2, so its route may be a hundredth dearer by our costs. */
function besidePathFinding(work, board) {
  const puzzles = withRandomEnds(board, SLOW_QUERIES);
  const { width, height, walls } = board;
  const rows = Array.from({ length: height }, (_, y) => walls.slice(y * width, (y + 1) * width));
  const grid = new PF.Grid(width, height, rows);
  const options = {
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  };
  const finders = { "A*": new PF.AStarFinder(options), JPS: PF.JumpPointFinder(options) };
  const ours = Math.min(...Array.from({ length: RUNS }, () => timed(puzzles, costOf).took));
  return Object.entries(finders).map(([name, finder]) => {
    let total = 0;
    for (const puzzle of puzzles) {
      const fresh = grid.clone();
      const { took, answers } = timed([puzzle], ({ start, goal }) =>
        finder.findPath(start.x, start.y, goal.x, goal.y, fresh),
      );
      const ratio = (10 * PF.Util.pathLength(answers[0])) / Math.max(costOf(puzzle), 0);
      if (ratio < 0.9999 || ratio > 1.011) throw new Error(`wrong answer: ${work}, ${name}`);
      total += took;
    }
    return { work: `${work}, beside PathFinding.js's ${name}`, ours, peer: total / puzzles.length };
  });
}

/** Each route is replayed. The tests hold such answers to a plain search. */
function treasureRow() {
  const puzzles = Array.from({ length: 30 }, (_, round) => {
    const board = roughBoard(40);
    for (const symbol of "abcdAABBCCDD********") {
      let at;
      do at = randomBelow(board.walls.length);
      while (board.walls[at] || /[a-d*]/i.test(String.fromCharCode(board.specials[at])));
      board.specials[at] = symbol.charCodeAt(0);
    }
    const diagonals = ["none", "king", "octile"][round % 3];
    return withRandomEnds({ ...board, diagonals }, 2)[0];
  });
  const times = puzzles.map((puzzle) => {
    const { moves } = cornice.solve(puzzle).routes.shortest;
    const end = moves ? cornice.path(puzzle, moves).at(-1) : puzzle.goal;
    if (end.x !== puzzle.goal.x || end.y !== puzzle.goal.y) throw new Error("wrong route: gems");
    return Math.min(...Array.from({ length: 3 }, () => timed([puzzle], costOf).took));
  });
  const work = `40 x 40 with 4 keys and 8 gems, the slowest of ${puzzles.length}`;
  return { work, ours: Math.max(...times) };
}

export function measureTerrain() {
  const rough = roughBoard(1024);
  const octile = maps(cornice).map(([name, board]) => [
    `Octile on ${name}`,
    { ...board, rules: "terrain", diagonals: "octile" },
  ]);
  return [
    besideAStar("1024 x 1024, costs 1 to 9", rough, 30),
    besideAStar("The same, octile", { ...rough, diagonals: "octile" }, 10),
    ...octile.map(([work, board]) => besideAStar(work, board, 100)),
    ...octile.flatMap(([work, board]) => besidePathFinding(work, board)),
    treasureRow(),
  ];
}
