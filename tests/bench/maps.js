// The public API beside l1-path-finder, between random squares of three maps from Moving AI. Where
// the maps are not at hand, boards of the same kinds stand in for them.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import { load } from "../../wasm/index.js";

const SIDE = 512;
const QUERIES = 200;
const RUNS = 9;

const corpus = process.env.CORNICE_CORPUS;

let state = 1;
const randomBelow = (bound) => {
  state = (state * 48271) % 2147483647;
  return state % bound;
};

const wallsWhere = (isWall) =>
  Uint8Array.from({ length: SIDE * SIDE }, (_, at) => isWall(at % SIDE, Math.floor(at / SIDE)));

/** Rooms of 7 x 7, most of whose walls have a door. */
function rooms() {
  const walls = wallsWhere((x, y) => x % 8 === 0 || y % 8 === 0);
  for (let y = 0; y < SIDE; y += 8) {
    for (let x = 0; x < SIDE; x += 8) {
      if (randomBelow(5) > 0) walls[y * SIDE + x + 1 + randomBelow(7)] = 0;
      if (randomBelow(5) > 0) walls[(y + 1 + randomBelow(7)) * SIDE + x] = 0;
    }
  }
  return walls;
}

const STAND_INS = {
  "8room_000": rooms,
  "maze512-1-0": (cornice) =>
    cornice.generate({ rules: "maze", width: SIDE, height: SIDE, style: "unbiased", seed: 1 })
      .walls,
  "random512-10-0": () => wallsWhere(() => randomBelow(10) === 0),
};

function wallsIn(file) {
  const rows = readFileSync(file, "utf8").split(/\r?\n/).slice(4);
  return wallsWhere((x, y) => rows[y][x] !== ".");
}

function openSquare(walls) {
  const at = randomBelow(walls.length);
  return walls[at] ? openSquare(walls) : { x: at % SIDE, y: Math.floor(at / SIDE) };
}

/** The processor's milliseconds for one query, and each query's number of moves. */
function timed(puzzles, movesIn) {
  const before = process.cpuUsage();
  const moves = puzzles.map(movesIn);
  const { user, system } = process.cpuUsage(before);
  return { took: (user + system) / 1000 / puzzles.length, moves: moves.join() };
}

function compare(work, cornice, walls) {
  const board = { rules: "maze", width: SIDE, height: SIDE, walls };
  const puzzles = Array.from({ length: QUERIES }, () => ({
    ...board,
    start: openSquare(walls),
    goal: openSquare(walls),
  })).filter(({ start, goal }) => start.x !== goal.x || start.y !== goal.y);
  const planner = createPlanner(ndarray(walls, [SIDE, SIDE], [1, SIDE]));
  const row = { work, ours: Infinity, peer: Infinity };
  for (let run = 0; run < RUNS; run++) {
    const ours = timed(
      puzzles,
      (puzzle) =>
        cornice.solve(puzzle, { routes: ["shortest"] }).routes.shortest.moves?.length ?? Infinity,
    );
    const peer = timed(puzzles, ({ start, goal }) =>
      planner.search(start.x, start.y, goal.x, goal.y, []),
    );
    if (ours.moves !== peer.moves) throw new Error(`wrong answer: ${work}`);
    row.ours = Math.min(row.ours, ours.took);
    row.peer = Math.min(row.peer, peer.took);
  }
  return row;
}

export async function measureMaps() {
  const cornice = await load();
  return Object.entries(STAND_INS).map(([name, make]) => {
    const file = corpus && join(corpus, "movingai", `${name}.map`);
    return file && existsSync(file)
      ? compare(`Shortest route on ${name}`, cornice, wallsIn(file))
      : compare(`Shortest route on a board like ${name}`, cornice, make(cornice));
  });
}
