// The public API beside l1-path-finder, for the shortest route of a maze.

import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import { load } from "../../wasm/index.js";
import { compared, maps, withRandomEnds } from "./queries.js";

const QUERIES = 200;
const RUNS = 9;

export async function measureMaps() {
  const cornice = await load();
  return maps(cornice).map(([name, board]) => {
    const { width, height, walls } = board;
    const planner = createPlanner(ndarray(walls, [width, height], [1, width]));
    const puzzles = withRandomEnds({ ...board, rules: "maze" }, QUERIES);
    return compared(`Shortest route on ${name}`, puzzles, RUNS, {
      ours: (puzzle) =>
        cornice.solve(puzzle, { routes: ["shortest"] }).routes.shortest.moves?.length ?? Infinity,
      peer: ({ start, goal }) => planner.search(start.x, start.y, goal.x, goal.y, []),
    });
  });
}
