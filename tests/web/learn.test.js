import { expect, test } from "vitest";
import { compile } from "../../wasm/binary.js";
import { instantiate } from "../../wasm/instance.js";
import { drawWith } from "../../web/canvas/library.js";
import { SHADES } from "../../web/canvas/search.js";
import { limitOf } from "../../web/engine/engine.js";
import { frontierLists } from "../../web/learn/frontierLists.js";
import { boardOf, LESSONS } from "../../web/learn/lessons.js";
import { placeOf, SEARCHES } from "../../web/learn/place.js";
import { pseudocodeOf } from "../../web/learn/programs.js";
import { Replay } from "../../web/learn/replay.js";
import { labelsOf, shownEntry } from "../../web/learn/searchView.js";
import { searchSentence } from "../../web/learn/sentences.js";
import { expansionsOf } from "../../web/learn/worksheet.js";
import { painted } from "../../web/model/edits.js";
import { walkSentence } from "../../web/rules/views/walkers.js";
import { drawn, seeded } from "./boards.js";

const library = await instantiate(await compile());
drawWith(library);

const COMPASS = ["west", "north", "east", "south"];
const beside = ({ x, y }, way) => ({
  x: x + [-1, 0, 1, 0][way & 3],
  y: y + [0, -1, 0, 1][way & 3],
});
const named = ({ x, y }) => `${x},${y}`;

function anyPuzzle(random, rules = "maze") {
  const [width, height] = [3 + random(4), 3 + random(4)];
  const percent = random(40);
  const squares = Array.from({ length: width * height }, () => (random(100) < percent ? "#" : "."));
  const start = random(squares.length);
  squares[start] = "S";
  squares[(start + 1 + random(squares.length - 1)) % squares.length] = "E";
  const rows = squares.join("").match(new RegExp(`.{${width}}`, "g"));
  if (rules === "terrain") {
    const marked = rows.join("/").replace(/\./g, (plain) => "259aA>*"[random(24)] ?? plain);
    return boardOf(library, {
      id: "keys",
      rules,
      rows: marked,
      diagonals: ["none", "king", "octile"][random(3)],
    });
  }
  return { ...drawn(rows.join("/")), rules, maxThrows: rules === "curling" ? 1 + random(4) : null };
}

function* replays(seed, count) {
  const random = seeded(seed);
  for (let round = 0; round < count; round++) {
    const puzzle = anyPuzzle(random, ["maze", "curling", "ice", "terrain"][round % 4]);
    for (const search of library.searchesUnder(puzzle.rules)) {
      yield new Replay(puzzle, search, library.recordSearch(puzzle, search));
    }
  }
}

test("a walker's sentence tells what it did, and what was round it", () => {
  const random = seeded(3);
  const met = new Set();
  for (let round = 0; round < 150; round++) {
    const puzzle = anyPuzzle(random);
    const { width, height, walls } = puzzle;
    const open = ({ x, y }) => x >= 0 && x < width && y >= 0 && y < height && !walls[y * width + x];
    for (const [hand, walk] of Object.entries(library.recordWalks(puzzle))) {
      expect(walk.moves).toBe(library.solve(puzzle).routes[hand].moves ?? "");
      const [side, other] = hand === "left" ? [-1, "right"] : [1, "left"];
      let facing = "WNES".indexOf(walk.firstHeading);
      for (const [at, { from, to, heading }] of walk.paces.entries()) {
        const way = "WNES".indexOf(heading);
        const ways = [side, 0, -side, 2].map((turn) => open(beside(from, facing + turn)));
        const stays = named(from) === named(to);
        const turn = [side, 0, -side, 2].findIndex((turn) => ((facing + turn) & 3) === way);
        const sentence = walkSentence(hand, walk, at + 1);
        const claims = {
          [`was open, so it turned ${hand}`]: turn === 0 && ways[0],
          [`wall on the ${hand}, so it went straight on`]: turn === 1 && !ways[0],
          [`were walls, so it turned ${other}`]: turn === 2 && !ways[0] && !ways[1],
          "dead end, so it turned back": turn === 3 && ways.indexOf(true) === 3,
          "no wall to hold yet": turn === 1 && way === 1,
          "turned its back": turn === 3 && stays && !ways[1],
        };
        const claim = Object.keys(claims).find((words) => sentence.includes(words));
        met.add(claim);
        const agrees = sentence.includes(named(from)) && sentence.includes(COMPASS[way]);
        expect(claims[claim] && agrees, sentence).toBe(true);
        if (!stays) expect(to).toEqual(beside(from, way));
        facing = way;
      }
    }
  }
  expect(met.size).toBe(9);
});

test("the frontier at each step is the search's own, forward and back", () => {
  for (const replay of replays(5, 40)) {
    const { search, recording, puzzle } = replay;
    const keyOf = (at) => {
      const { g, backward } = replay.entry(at);
      const h = Math.min(replay.entry(at).h, 999);
      if (search === "bidirectional") return 1e6 * backward + at;
      return (
        {
          bfs: at,
          greedy: 1e4 * h - at,
          dijkstra: 1e4 * g - at,
          astar: 1e8 * (g + h) + 1e4 * h - at,
        }[search] ?? -at
      );
    };
    const held = new Set();
    const frontiers = [[]];
    const expanded = [];
    for (let step = 1; step <= recording.length; step++) {
      const { act, made, inHand, waiting } = replay.moment(step);
      if (["begins", "adds", "improves"].includes(act)) held.add(made - 1);
      if (["takes", "outdated", "atLimit", "backtracks", "arrives"].includes(act))
        held.delete(inHand);
      const { square, moves } = replay.entry(inHand);
      if (act === "takes" || act === "enters")
        expanded.push({ square, depth: moves, frontier: waiting });
      frontiers.push([...held].sort((a, b) => keyOf(a) - keyOf(b)));
    }
    expect(expanded).toEqual(library.trace(puzzle, search).steps);
    const shownAt = (step) =>
      [false, true].flatMap((side) =>
        side && search !== "bidirectional"
          ? []
          : replay.frontier(replay.moment(step), Infinity, side),
      );
    const steps = [...frontiers.keys()];
    expect(steps.toReversed().map(shownAt).reverse(), search).toEqual(frontiers);
    expect(steps.map(shownAt), search).toEqual(frontiers);
  }
});

test("each step lights one line, and its sentence names where its move really ends", () => {
  const met = new Set();
  for (const replay of replays(8, 45)) {
    const { search, recording, puzzle } = replay;
    const program = pseudocodeOf(search, puzzle.maxThrows !== null);
    const faults = [];
    for (let step = 1; step <= Math.min(recording.length, 150); step++) {
      const moment = replay.moment(step);
      const sentence = searchSentence(replay, moment);
      met.add(moment.act);
      if (program.filter((line) => line.includes(moment.act)).length !== 1) faults.push(moment.act);
      const way = COMPASS.indexOf(sentence.match(/^Going ([\w-]+)/)?.[1]);
      if (way < 0 || replay.entry(moment.inHand).backward) continue;
      const moves = replay.routeTo(moment.inHand).moves + "WNES"[way];
      const { landing, to } = library.replay(puzzle, moves).at(-1);
      if (!sentence.includes(landing === "fallsOff" ? "leave" : named(to))) faults.push(sentence);
    }
    expect(faults, search).toEqual([]);
  }
  expect(met.size).toBeGreaterThanOrEqual(12);
});

const lessonBoards = Object.fromEntries(
  LESSONS.map((lesson) => [lesson.id, boardOf(library, lesson)]),
);
const replayOf = (puzzle, search) =>
  new Replay(puzzle, search, library.recordSearch(puzzle, search));
const sidesOf = (id, change) => {
  const { place, rules } = LESSONS.find((lesson) => lesson.id === id);
  return placeOf({ ...place, ...change }, library.searchesUnder(rules)).sides;
};
/** The recordings of a lesson's two searches. */
const raced = (id, change, puzzle = lessonBoards[id]) =>
  sidesOf(id, change).map(({ search, choices }) => library.recordSearch(puzzle, search, choices));
const walled = (puzzle, ...places) =>
  painted(
    puzzle,
    places.map(([x, y]) => ({ x, y })),
    1,
  );

test("the picture's numbers, the list and the sentence agree", () => {
  const pocket = walled(lessonBoards.estimate, [10, 3], [11, 2], [11, 4]);
  const field = drawn(
    [`S${".".repeat(19)}`, ...Array(18).fill(".".repeat(20)), `${".".repeat(19)}E`].join("/"),
  );
  const met = new Set();
  const large = [replayOf(pocket, "astar"), replayOf(field, "bidirectional")];
  for (const replay of [...large, ...replays(11, 24)].filter(({ breaks }) => !breaks)) {
    const { puzzle, search, recording } = replay;
    const { number } = SEARCHES[search];
    const region = { left: 0, top: 0, right: puzzle.width, bottom: puzzle.height };
    const faults = [];
    for (let step = 1; step <= Math.min(recording.length, 1200); step++) {
      const moment = replay.moment(step);
      const layer = replay.entry(shownEntry(replay, moment)).held;
      const labels = [...labelsOf(replay, moment, region, [], layer)];
      const numberOn = (square) =>
        labels.find((label) => named(label.square) === named(square))?.text;
      const shades = replay.shades(moment, region, 0, layer);
      const lists = frontierLists(replay, moment);
      const listed = lists.flatMap(({ first, newest }) => [...first, ...(newest ? [newest] : [])]);
      const live = listed.filter(({ outdated, held }) => !outdated && held === layer);
      const others = lists.reduce((sum, list) => sum + list.others, 0);
      const shaded = shades.filter((shade) => shade === SHADES.frontier).length;
      const agrees = (entry) =>
        shades[entry.square.y * puzzle.width + entry.square.x] === SHADES.frontier &&
        [undefined, String(entry[number]), "∞"].includes(numberOn(entry.square));
      const sentence = searchSentence(replay, moment);
      const inHand = replay.entry(moment.inHand);
      const added = listed.find(({ at }) => at === moment.made - 1);
      const checks = {
        count: listed.length + others === moment.waiting,
        numbers: live.every(agrees),
        shading: others > 0 || shaded === live.length,
        added: moment.act !== "adds" || (added && sentence.includes(named(added.square))),
        taken:
          moment.act !== "takes" ||
          [undefined, String(inHand[number]), "∞"].includes(numberOn(inHand.square)),
      };
      for (const [check, holds] of Object.entries(checks))
        if (!holds) faults.push(`${check} at ${step}`);
      if (listed.some(({ outdated }) => outdated)) met.add("outdated");
      if (lists.some(({ newest }) => newest)) met.add("newest");
    }
    expect(faults, search).toEqual([]);
  }
  expect(met.size).toBe(2);
});

test("each lesson's try turns out as it says", () => {
  const { hand, circles, directions, shortest, positions, deepening, estimate } = lessonBoards;
  const measured = (puzzle, ...searches) =>
    searches.map((search) => library.measureSearch(puzzle, search));
  const withEachGoal = (puzzle) =>
    Array.from(puzzle.walls, (_, at) => ({
      x: at % puzzle.width,
      y: Math.floor(at / puzzle.width),
    }))
      .filter((goal, at) => !puzzle.walls[at] && named(goal) !== named(puzzle.start))
      .map((goal) => ({ ...puzzle, goal }));

  // The dead end below the entrance is four squares long.
  const filled = walled(hand, [1, 4], [1, 5], [2, 5], [3, 5]);
  const rightCount = (puzzle) => library.solve(puzzle).routes.right.count;
  expect(rightCount(hand) - rightCount(filled)).toBe(8);

  for (const bridge of [
    [[5, 1]],
    [[4, 5]],
    [
      [8, 3],
      [9, 3],
    ],
  ]) {
    const { left, right } = library.solve(walled(circles, ...bridge)).routes;
    expect([left.outcome, right.outcome]).toEqual(["solved", "solved"]);
  }

  const first = replayOf(directions, "bfs");
  expect([3, 4, 5, 6].map((step) => named(first.moment(step).target))).toEqual([
    "1,2",
    "2,1",
    "3,2",
    "2,3",
  ]);

  const lucky = (puzzle) =>
    new Set(measured(puzzle, "bfs", "dfs").map(({ moves }) => moves.length)).size === 1;
  expect(withEachGoal(shortest).some(lucky)).toBe(true);

  const queue = replayOf(positions, "bfs");
  const moments = Array.from({ length: queue.recording.length }, (_, step) => queue.moment(step));
  const fullest = moments.reduce((a, b) => (b.waiting > a.waiting ? b : a));
  const boards = queue.frontier(fullest, Infinity).map((at) => queue.routeTo(at).moves);
  const brokenBy = (moves) =>
    JSON.stringify(library.replay(positions, moves).map(({ broken }) => broken));
  expect(boards.length).toBeGreaterThan(1);
  expect(new Set(boards.map(brokenBy)).size).toBe(boards.length);

  expect(sidesOf("deepening").map(({ search }) => search)).toEqual(["iddfs", "bfs"]);
  for (const puzzle of withEachGoal(deepening)) {
    const [stack, line] = measured(puzzle, "iddfs", "bfs");
    if (stack.moves) expect(stack.largestFrontier).toBe(stack.moves.length + 1);
    expect(line.largestFrontier).toBeGreaterThanOrEqual(stack.largestFrontier);
  }

  const closed = walled(estimate, [10, 3], [12, 3], [11, 2], [11, 4]);
  const open = closed.walls.filter((wall) => !wall).length - 1;
  expect(measured(closed, "bfs", "astar").map(({ expanded }) => expanded)).toEqual([open, open]);
});

test("a limit that the rules ignore is not blamed", () => {
  const puzzle = { ...drawn("S#E"), rules: "ice", maxThrows: 3 };
  const replay = replayOf(puzzle, "bfs");
  expect(
    searchSentence(replay, replay.moment(Infinity), { limit: limitOf(library, puzzle) }),
  ).not.toContain("3");
});

test("what a link asks for is checked", () => {
  const asked = { view: "constructor", search: "bidirectional", versus: "dfs", step: "-3" };
  expect(placeOf(asked, library.searchesUnder("ice"))).toEqual({
    ...{ view: "route", step: Infinity, visits: false, quiz: false },
    sides: [
      { search: "bfs", choices: {} },
      { search: "dfs", choices: {} },
    ],
  });
  const sidesAt = (record) => placeOf(record, library.searchesUnder("maze")).sides;
  const [first] = sidesAt({ search: "greedy", order: "WWES", estimate: "euclid", weight: "2" });
  expect(first).toEqual({ search: "greedy", choices: { estimate: "euclid" } });
  for (const search of library.searchesUnder("maze")) {
    for (const record of [{ search }, { search, versus: search }]) {
      const [left, right] = sidesAt(record);
      expect(left).not.toEqual(right);
    }
  }
});

test("the lessons on costs, estimates and keys hold, and so do their tries", () => {
  const costsOf = (recordings) => recordings.map(({ figures }) => figures.cost);
  const [wading, round] = raced("costs");
  expect([wading.figures.moves, ...costsOf([wading, round])]).toEqual(["EEEEEEEE", 48, 12]);
  const cut = raced("costs", {}, walled(lessonBoards.costs, [4, 0], [4, 4]));
  expect([cut[0].figures.moves, cut[1].figures.cost]).toEqual(["EEEEEEEE", 38]);
  const replay = new Replay(lessonBoards.costs, "bfs", wading);
  expect(searchSentence(replay, replay.moment(Infinity), { costs: true })).toMatch(
    /cost of 48.*misses.*12/,
  );

  const [blind, guided] = raced("informed");
  expect(guided.figures.cost).toBe(blind.figures.cost);
  expect(guided.figures.expanded).toBeLessThan(blind.figures.expanded / 2);
  const [, unguided] = raced("informed", { estimate2: "none" });
  expect([unguided.acts, unguided.squares]).toEqual([blind.acts, blind.squares]);

  const [honest, heavy] = raced("overestimate");
  expect(heavy.figures.cost).toBeGreaterThan(honest.figures.cost);
  expect(heavy.figures.expanded).toBeLessThan(honest.figures.expanded / 2);
  const [, lighter] = raced("overestimate", { weight2: "1.2" });
  expect(lighter.figures.cost).toBe(honest.figures.cost);
  expect(lighter.review.tooHigh.length).toBeGreaterThan(0);

  const [manhattan, chebyshev] = raced("diagonals");
  expect(manhattan.figures.cost).toBeGreaterThan(chebyshev.figures.cost);
  expect(chebyshev.review).toMatchObject({
    tooHigh: new Int32Array(),
    best: chebyshev.figures.cost,
  });
  for (const estimate of ["manhattan", "octile", "euclid"])
    expect(raced("diagonals", { estimate })[0].review.tooHigh.length).toBeGreaterThan(0);

  const { start, width } = lessonBoards.keys;
  const [fetching] = raced("keys");
  expect(fetching.layers.map(({ keys }) => keys)).toEqual(["", "a"]);
  expect(expansionsOf(fetching).get(start.y * width + start.x)).toEqual([1, expect.any(Number)]);
  const squares = library.path(lessonBoards.keys, fetching.figures.moves).map(named);
  expect(new Set(squares).size).toBeLessThan(squares.length);
});

test("each lesson's board shows what its words say", () => {
  const boards = lessonBoards;
  const outcomes = (id) =>
    Object.values(library.solve(boards[id]).routes).map((route) => route.outcome);
  const traced = (id, search) => library.measureSearch(boards[id], search);
  expect(outcomes("hand")).toEqual(["solved", "solved", "solved"]);
  expect(outcomes("circles")).toEqual(["loops", "loops", "solved"]);
  expect(traced("shortest", "dfs").moves.length).toBeGreaterThan(
    3 * traced("shortest", "bfs").moves.length,
  );
  const { start, goal } = boards.positions;
  const marked = new Map([[named(start), ""]]);
  for (const moves of marked.values()) {
    for (const way of "WNES") {
      const { landing, to } = library.replay(boards.positions, moves + way).at(-1);
      if (landing !== "fallsOff" && !marked.has(named(to))) marked.set(named(to), moves + way);
    }
  }
  expect(marked.has(named(goal))).toBe(false);
  expect(library.path(boards.positions, traced("positions", "bfs").moves)[2]).toEqual(start);
  expect(traced("deepening", "iddfs").largestFrontier).toBeLessThan(
    traced("deepening", "bfs").largestFrontier,
  );
  expect(2 * traced("estimate", "astar").expanded).toBeLessThan(traced("estimate", "bfs").expanded);

  const dfs = new Replay(
    boards.backtracking,
    "dfs",
    library.recordSearch(boards.backtracking, "dfs"),
  );
  const sentences = Array.from({ length: 30 }, (_, step) => searchSentence(dfs, dfs.moment(step)));
  expect(sentences.join()).toContain("restore the block");
});
