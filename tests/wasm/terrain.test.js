import { load } from "cornice";
import { expect, test } from "vitest";

const cornice = await load();

const puzzleOf = (rules, rows, fields = "") =>
  cornice.read(
    `cornice 3\nrules: ${rules}\nsize: ${rows[0].length}x${rows.length}\n${fields}\n${rows.join("\n")}`,
  )[0];

const WAYS = { W: [-1, 0], N: [0, -1], E: [1, 0], S: [0, 1] };
const DIAGONALS = { "↖": [-1, -1], "↗": [1, -1], "↘": [1, 1], "↙": [-1, 1] };
const TURNS = { "<": "W", "^": "N", ">": "E", v: "S" };

/** The rules once more, over rows of symbols. What is held is a sorted list of symbols and places. */
function plainGame(rules, rows, diagonals) {
  const all = rows.join("");
  const width = rows[0].length;
  const ways = rules === "terrain" && diagonals !== "none" ? { ...WAYS, ...DIAGONALS } : WAYS;
  const at = (x, y) => rows[y]?.[x] ?? "#";
  const placed = (index) => ({ x: index % width, y: Math.floor(index / width) });
  const isFree = ({ x, y, held }, [dx, dy]) => {
    const symbol = at(x + dx, y + dy);
    return /[A-D]/.test(symbol) ? held.includes(symbol.toLowerCase()) : symbol !== "#";
  };
  const hasWon = ({ x, y, held }) =>
    at(x, y) === "E" && [...all].every((symbol, index) => symbol !== "*" || held.includes(index));
  function enter({ x, y, held }, [dx, dy]) {
    const index = (y + dy) * width + x + dx;
    const symbol = all[index];
    const taken = symbol === "*" ? [index] : /[a-d]/.test(symbol) ? [symbol] : [];
    const twin = all.indexOf(symbol) + all.lastIndexOf(symbol) - index;
    const place = placed(/[W-Z]/.test(symbol) ? twin : index);
    return [{ ...place, held: [...new Set([...held, ...taken])].sort() }, symbol];
  }
  function slide(from, first) {
    const seen = new Set();
    let [state, way, symbol] = [from, first, ""];
    while (isFree(state, WAYS[way]) && !/\d/.test(symbol) && !hasWon(state)) {
      if (seen.size === seen.add(JSON.stringify([state, way])).size) return undefined;
      [state, symbol] = enter(state, WAYS[way]);
      way = TURNS[symbol] ?? way;
    }
    return [state, 1];
  }
  function move(state, way) {
    const [dx, dy] = ways[way];
    if (!isFree(state, [dx, dy])) return undefined;
    if (rules === "ice") return slide(state, way);
    if ((TURNS[at(state.x, state.y)] ?? way) !== way) return undefined;
    const octile = diagonals === "octile";
    if (octile && !(isFree(state, [dx, 0]) && isFree(state, [0, dy]))) return undefined;
    const [next, symbol] = enter(state, [dx, dy]);
    return [next, (Number(symbol) || 1) * (octile ? (dx && dy ? 14 : 10) : 1)];
  }
  const start = { ...placed(all.indexOf("S")), held: [] };
  function best() {
    const [waiting, done] = [[[start]], new Set()];
    for (let cost = 0; cost < waiting.length; cost++) {
      for (const state of waiting[cost] ?? []) {
        if (hasWon(state)) return cost;
        if (done.size === done.add(JSON.stringify(state)).size) continue;
        for (const [next, more] of Object.keys(ways)
          .map((way) => move(state, way))
          .filter(Boolean)) {
          waiting[cost + more] = [...(waiting[cost + more] ?? []), next];
        }
      }
    }
    return undefined;
  }
  return { start, move, hasWon, best };
}

test("seeded boards of every mixture agree with a plain twin, and each route replays", () => {
  let state = 24;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  let solved = 0;
  for (let round = 0; round < 400; round++) {
    const [width, height] = [2 + below(9), 2 + below(7)];
    const ground = [".......##", "....2359#", "........<^>v##"][below(3)];
    const squares = Array.from({ length: width * height }, () => ground[below(ground.length)]);
    const extras = ["WW", "XXY", "aAA", "bB", "C", "**"].filter(() => below(3) === 0).join("");
    for (const symbol of `${extras}S`) squares[below(squares.length)] = symbol;
    squares[(squares.indexOf("S") + 1 + below(squares.length - 1)) % squares.length] = "E";
    const rows = squares.join("").match(new RegExp(`.{${width}}`, "g"));
    const [rules, diagonals] = [below(3) ? "terrain" : "ice", ["none", "king", "octile"][below(3)]];
    const plain = plainGame(rules, rows, diagonals);
    const puzzle = puzzleOf(rules, rows, `diagonals: ${diagonals}`);
    const { count, moves } = cornice.solve(puzzle).routes.shortest;
    expect(count, `${rules} ${diagonals} ${rows}`).toBe(plain.best());
    if (!moves) continue;
    solved++;
    const states = [plain.start];
    let cost = 0;
    for (const way of moves) {
      const [next, more] = plain.move(states.at(-1), way);
      states.push(next);
      cost += more;
    }
    expect([cost, plain.hasWon(states.at(-1))]).toEqual([count, true]);
    expect(cornice.path(puzzle, moves)).toEqual(states.map(({ x, y }) => ({ x, y })));
  }
  expect(solved).toBeGreaterThan(150);
});

test("a puzzle has the new fields only if it needs them, and survives JSON", () => {
  const puzzle = puzzleOf("terrain", ["S9", "#E"], 'diagonals: king\nnote: "Mind the bog"');
  expect(puzzle).toMatchObject({ diagonals: "king", note: "Mind the bog" });
  expect(puzzle.specials).toEqual(Uint8Array.of(0, "9".charCodeAt(0), 0, 0));
  const copy = JSON.parse(JSON.stringify(puzzle));
  expect(cornice.read(cornice.write([copy], "link"))).toStrictEqual([puzzle]);
  expect(cornice.solve(copy).routes.shortest).toEqual({ outcome: "solved", count: 1, moves: "↘" });
  expect(cornice.path(copy, "(SE)")).toEqual(cornice.path(copy, "↘"));
  for (const field of ["specials", "diagonals", "note"]) {
    expect(puzzleOf("terrain", ["S.E"])).not.toHaveProperty(field);
  }
});

test.each([
  [{ specials: [0, 0, 57, 0] }, "the special square 0,1 is in a wall"],
  [{ specials: [0, 1, 0, 0] }, "the square 1,0 is of no known kind"],
  [{ specials: [42, 0, 0, 0] }, "must lie on plain squares"],
  [{ specials: [0, 256, 0, 0] }, "specials[1]"],
  [{ specials: [0, Number.NaN, 0, 0] }, "specials[1]"],
  [{ specials: [0, 0, 0] }, "specials"],
  [{ diagonals: "queen" }, "diagonals"],
  [{ note: "n".repeat(281) }, "280"],
])("%j is refused", (fields, message) => {
  expect(() => cornice.solve({ ...puzzleOf("terrain", ["S.", "#E"]), ...fields })).toThrow(message);
});
