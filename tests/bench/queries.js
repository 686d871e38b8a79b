// Queries between random squares, and three maps from Moving AI to make them on. Where the maps are
// not at hand, boards of the same kinds stand in for them.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const SIDE = 512;

const corpus = process.env.CORNICE_CORPUS;

let state = 1;
export const randomBelow = (bound) => {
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

/** Each map's name, and its board with no start or goal. */
export const maps = (cornice) =>
  Object.entries(STAND_INS).map(([name, make]) => {
    const file = corpus && join(corpus, "movingai", `${name}.map`);
    const real = file && existsSync(file);
    const walls = real ? wallsIn(file) : make(cornice);
    return [real ? name : `a board like ${name}`, { width: SIDE, height: SIDE, walls }];
  });

function plainSquare(board) {
  const at = randomBelow(board.walls.length);
  if (board.walls[at] || board.specials?.[at]) return plainSquare(board);
  return { x: at % board.width, y: Math.floor(at / board.width) };
}

export const withRandomEnds = (board, length) =>
  Array.from({ length }, () => ({
    ...board,
    start: plainSquare(board),
    goal: plainSquare(board),
  })).filter(({ start, goal }) => start.x !== goal.x || start.y !== goal.y);

/** The processor's milliseconds for one query, and each query's answer. */
export function timed(puzzles, answerTo) {
  const before = process.cpuUsage();
  const answers = puzzles.map(answerTo);
  const { user, system } = process.cpuUsage(before);
  return { took: (user + system) / 1000 / puzzles.length, answers };
}

/** The quickest run of each side. They take turns, and must agree. */
export function compared(work, puzzles, runs, sides) {
  const row = { work, ours: Infinity, peer: Infinity };
  for (let run = 0; run < runs; run++) {
    const ours = timed(puzzles, sides.ours);
    const peer = timed(puzzles, sides.peer);
    if (`${ours.answers}` !== `${peer.answers}`) throw new Error(`wrong answer: ${work}`);
    row.ours = Math.min(row.ours, ours.took);
    row.peer = Math.min(row.peer, peer.took);
  }
  return row;
}
