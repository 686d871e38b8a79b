// `analyse` on boards of contest size, beside solving each changed board through the same API.

import { readFileSync } from "node:fs";
import { load } from "cornice";

/** In milliseconds of processor time, which other programs disturb less: the quickest of the runs. */
function timed(work, runs) {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    best = Math.min(best, (user + system) / 1000);
  }
  return best;
}

function solvingEach(cornice, puzzle) {
  const { width, start, goal } = puzzle;
  const markers = [start, goal].map(({ x, y }) => y * width + x);
  return Array.from(puzzle.walls, (wall, at) => {
    if (markers.includes(at)) return 0;
    const changed = { ...puzzle, walls: puzzle.walls.with(at, 1 - wall) };
    return cornice.solve(changed, { routes: ["shortest"] }).routes.shortest.count ?? -1;
  });
}

/** Each has about ten times the squares of the one before. */
function growthRows(cornice) {
  const winding = (side) => cornice.generate({ rules: "maze", width: side, height: side });
  const rows = [129, 409, 1295, 4095].map((side) => {
    const maze = winding(side);
    const ours = timed(() => cornice.analyse(maze), 3);
    const each = `${Math.round((ours * 1e6) / side ** 2)} ns a square`;
    return { work: `analyse, a winding maze of ${side} x ${side} (${each})`, ours };
  });
  const largest = winding(4095);
  const ours = timed(() => cornice.analyse(largest, { timeLimit: 0.1 }), 3);
  return [...rows, { work: "the last, with a time limit of 100 ms", ours }];
}

/** A row for each rule set, with the slowest of its boards. */
export async function measureAnalysis() {
  const cornice = await load();
  const mazes = ["winding", "unbiased", "braided", "rooms", "scattered"].flatMap((style) =>
    [1, 2, 3, 4].map((seed) =>
      cornice.generate({ rules: "maze", width: 40, height: 40, style, seed }),
    ),
  );
  const sets = {
    "mazes of 40 x 40": mazes,
    "ice boards of 40 x 40": mazes.map((maze) => ({ ...maze, rules: "ice" })),
    "contest-hard boards": cornice.read(readFileSync("tests/bench/boards/contest-hard.in")),
  };
  const rows = Object.entries(sets).map(([name, puzzles]) => {
    const times = puzzles.map((puzzle) => timed(() => cornice.analyse(puzzle), 3));
    const ours = Math.max(...times);
    const slowest = puzzles[times.indexOf(ours)];
    if (`${cornice.analyse(slowest).toggled}` !== `${solvingEach(cornice, slowest)}`) {
      throw new Error(`wrong answer: what if, ${name}`);
    }
    const peer = timed(() => solvingEach(cornice, slowest), 3);
    return { work: `What if, the slowest of ${puzzles.length} ${name}`, ours, peer };
  });
  return [...rows, ...growthRows(cornice)];
}
