import { load } from "cornice";
import { describe, expect, test } from "vitest";
import { blank, drawn, endlessPuzzle, seededPuzzles } from "./boards.js";

const cornice = await load();
const curling = drawn("#.S##E", { rules: "curling", maxThrows: 10 });

test("the public surface is these functions", () => {
  const names =
    "read examine solve path distances trace analyse write check problems problem generate";
  expect(Object.keys(cornice).join(" ")).toBe(names);
});

describe("read", () => {
  const input = "6 1\n1 0 2 1 1 3\n0 0\n";

  test("gives plain puzzles from text or bytes", () => {
    expect(cornice.read(input)).toStrictEqual([curling]);
    expect(cornice.read(Buffer.from(`junk${input}`).subarray(4))).toStrictEqual([curling]);
  });

  test("lets options override the input", () => {
    const options = { rules: "maze", start: { x: 1, y: 0 }, goal: { x: 2, y: 0 } };
    expect(cornice.read(input, options)).toMatchObject([options]);
  });

  test("throws an Error that has the place", () => {
    const read = () => cornice.read("2 1\n2 3\n3 1\n2 3 2\n0 0\n");
    expect(read).toThrow(/^board 2, line 4, column 5: /);
    expect(read).toThrow(expect.objectContaining({ board: 2, line: 4, column: 5 }));
  });

  test("gives an Error a code and arguments, and names no flag of the command", () => {
    const read = () => cornice.read("#####\n#S?E#\n#####\n");
    const fields = {
      code: "doubtful-symbol",
      args: { symbol: expect.objectContaining({ args: { symbol: "?" } }) },
    };
    expect(read).toThrow(expect.objectContaining(fields));
    expect(read).not.toThrow("--");
  });

  test("is told the format, and which symbols are wall or open", () => {
    expect(cornice.read("S?E\n", { wall: "?" })).toStrictEqual([drawn("S#E")]);
    expect(cornice.read("S?E\n", { open: "?" })).toStrictEqual([drawn("S.E")]);
    const spaced = "S . #\n# . E\n";
    expect(cornice.read(spaced, { format: "spaced" })[0].width).toBe(3);
    expect(cornice.read(spaced, { format: "drawing" })[0].width).toBe(5);
    expect(() => cornice.read(spaced, { format: "pdf" })).toThrow("unknown format");
  });

  test("examine also gives what was guessed", () => {
    expect(cornice.examine(input)).toStrictEqual({ puzzles: [curling], notes: [] });
    const { puzzles, notes } = cornice.examine("A██\n  B\n");
    expect(puzzles).toStrictEqual([drawn("S##/..E")]);
    expect(notes[0]).toStrictEqual({
      code: "took-format",
      args: expect.any(Object),
      message: "Format: Drawing.",
    });
  });

  test("takes every wall at every width, and again after a change in place", () => {
    for (const width of [2, 15, 16, 17, 63, 64, 65, 80, 127, 130]) {
      const walls = Uint8Array.from({ length: 3 * width }, (_, at) => at > 1 && (at * at) % 7 < 2);
      const ends = { start: { x: 0, y: 0 }, goal: { x: 1, y: 0 } };
      const puzzle = { rules: "maze", width, height: 3, walls, ...ends };
      for (let pass = 0; pass < 2; pass++) {
        expect(cornice.read(cornice.write([puzzle], "text"))[0].walls).toEqual(walls);
        for (let at = 2; at < walls.length; at++) walls[at] ^= 1;
      }
    }
  });

  test("gives walls that outlive the growth of the module's memory", () => {
    const [small] = cornice.read(input);
    const large = blank(4096, 4096);
    large.walls.fill(1, 5000, 9000);
    const [back] = cornice.read(cornice.write([large], "text"));
    expect(Buffer.compare(back.walls, large.walls)).toBe(0);
    expect(small).toStrictEqual(curling);
    expect(small.walls.buffer.byteLength).toBe(6);
  });
});

describe("write", () => {
  test.each(["text", "link"])("%s reads back as the same puzzles", (format) => {
    const puzzles = seededPuzzles(30, 140, { name: "Crème 迷路 🥌" });
    expect(cornice.read(cornice.write(puzzles, format))).toStrictEqual(puzzles);
  });

  test("ends a file with a newline, and a link without", () => {
    expect(cornice.write([curling], "judge")).toBe("6 1\n1 0 2 1 1 3\n0 0\n");
    expect(cornice.write([curling], "link", { base: "https://example.org/#old" })).toMatch(
      /^https:\/\/example\.org\/#v1-[\w-]+$/,
    );
  });

  test("keeps a byte-order mark at the front of a name", () => {
    const puzzles = [{ ...curling, name: "\ufeffThe Grand Match of 1847" }];
    expect(cornice.read(cornice.write(puzzles, "link"))).toStrictEqual(puzzles);
  });

  test("gives a puzzle with no name or limit the rules' defaults", () => {
    const { name, maxThrows, ...bare } = curling;
    expect(cornice.read(cornice.write([bare], "link"))).toStrictEqual([curling]);
  });
});

describe("solve", () => {
  test("gives the object that --json prints", () => {
    expect(cornice.solve(curling)).toStrictEqual({
      rules: "curling",
      width: 6,
      height: 1,
      routes: { shortest: { outcome: "solved", count: 4, moves: "WEEE" } },
    });
  });

  test("keeps the outcomes apart", () => {
    expect(cornice.solve(drawn("S.#E")).routes).toStrictEqual({
      left: { outcome: "loops", moves: "EW" },
      right: { outcome: "loops", moves: "EW" },
      shortest: { outcome: "impossible" },
    });
    expect(cornice.solve({ ...curling, maxThrows: 3 }).routes).toStrictEqual({
      shortest: { outcome: "over-limit" },
    });
  });

  test("finds only the routes asked for", () => {
    const maze = drawn("S.#/..E");
    const { left, shortest } = cornice.solve(maze).routes;
    expect(cornice.solve(maze, { routes: ["shortest"] }).routes).toStrictEqual({ shortest });
    expect(cornice.solve(maze, { routes: ["left"] }).routes).toStrictEqual({ left });
    expect(() => cornice.solve(curling, { routes: ["left"] })).toThrow("left");
  });

  test("stops at the time limit with a bound", () => {
    const { shortest } = cornice.solve(endlessPuzzle(), { timeLimit: 0 }).routes;
    expect(shortest).toMatchObject({ outcome: "stopped", atLeast: expect.any(Number) });
    expect(shortest).not.toHaveProperty("count");
  });
});

test("path gives the squares stood on", () => {
  const squares = [2, 1, 2, 3, 5].map((x) => ({ x, y: 0 }));
  expect(cornice.path(curling, "WEEE")).toStrictEqual(squares);
  expect(cornice.path(curling, "")).toStrictEqual(squares.slice(0, 1));
  expect(() => cornice.path(curling, "E")).toThrow("move 1");
});

test("distances gives the moves to each square", () => {
  expect(cornice.distances(drawn("S.#/..E"))).toStrictEqual(Int32Array.of(0, 1, -1, 1, 2, 3));
  expect(() => cornice.distances(curling)).toThrow("curling");
});

const rowsOf = ({ walls, width, height }) =>
  Array.from({ length: height }, (_, y) => walls.slice(y * width, (y + 1) * width));

test.each([
  ["that went through JSON", (puzzle) => JSON.parse(JSON.stringify(puzzle))],
  ["with a plain array", (puzzle) => ({ ...puzzle, walls: [...puzzle.walls] })],
  ["with rows", (puzzle) => ({ ...puzzle, walls: rowsOf(puzzle).map((row) => [...row]) })],
  ["with rows of bytes", (puzzle) => ({ ...puzzle, walls: rowsOf(puzzle) })],
])("a puzzle %s is the same puzzle", (_, change) => {
  const puzzles = [...seededPuzzles(10, 80), curling, { ...curling, maxThrows: null }];
  expect(cornice.read(cornice.write(puzzles.map(change), "text"))).toStrictEqual(puzzles);
});

describe("bad input gets a message, and the module works afterwards", () => {
  const CODED = { code: expect.stringMatching(/^[a-z-]+$/), args: expect.any(Object) };
  const refuses = (call, message, coded = true) => {
    expect(call).toThrow(message);
    if (coded) expect(call).toThrow(expect.objectContaining(CODED));
    expect(cornice.solve(curling).routes.shortest.count).toBe(4);
  };
  const order = { rules: "maze", width: 9, height: 9 };
  const sparse = (length) => Object.assign([curling], { length });
  const proxied = (value) => new Proxy(value, {});
  const transferred = new Uint8Array(6);
  structuredClone(transferred, { transfer: [transferred.buffer] });

  test.each([
    ['rules must be one of "maze", "curling"', { rules: "chess" }],
    ["width must be a whole number, not NaN", { width: NaN }],
    ["width must be a whole number, not 5.5", { width: 5.5 }],
    ['width must be a whole number, not "6"', { width: "6" }],
    ["width must be a whole number, not a bigint", { width: 6n }],
    ["width is out of range: 4294967302", { width: 2 ** 32 + 6 }],
    ["height is out of range: Infinity", { height: Infinity }],
    ["past the limit of 64 x 64", { height: 2e9 }],
    ["no room", { width: -6, height: -1 }],
    ["or an array of rows, not an object", { walls: new Uint16Array(6) }],
    ['or an array of rows, not "100110"', { walls: "100110" }],
    ["walls must have the length 6, not 7", { walls: new Uint8Array(7) }],
    ["walls must have the length 6, not 0", { walls: transferred }],
    ["walls must have the length 6, not 2", { walls: { 0: 1, 1: 0 } }],
    ["walls must have the length 1, not 6", { walls: [[1], [0], [0], [1], [1], [0]] }],
    ["walls[0] must have the length 6, not 5", { walls: [[1, 0, 0, 1, 1]] }],
    ["walls[1] must be a row", { height: 2, walls: [[1, 0, 0, 1, 1, 0], 0] }],
    ["walls[0][3] must be 0 or 1, not a boolean", { walls: [[1, 0, 0, true, 1, 0]] }],
    ["walls[0] must be 0 or 1, not 256", { walls: [256, 0, 0, 1, 1, 0] }],
    ["walls[5] must be 0 or 1, not undefined", { walls: { ...[1, 0, 0, 1, 1], 6: 0 } }],
    ["walls[2] must be 0 or 1, not 2", { walls: Uint8Array.of(1, 0, 2, 1, 1, 3) }],
    ["start must be an object, not null", { start: null }],
    ["goal.y must be a whole number, not undefined", { goal: { x: 5 } }],
    ["the start 6,0 is outside", { start: { x: 6, y: 0 } }],
    ["the goal 0,0 is in a wall", { goal: { x: 0, y: 0 } }],
    ["the throw limit must be from 1", { maxThrows: 0 }],
    ["name must be a string, not a symbol", { name: Symbol() }],
    ["control character", { name: "a\0b" }],
  ])("%s", (message, fields) => {
    const puzzle = { ...curling, ...fields };
    refuses(() => cornice.solve(puzzle), message);
    refuses(() => cornice.write([curling, puzzle], "link"), /^board 2: /);
  });

  test.each([
    ["input must be a string or a Uint8Array, not undefined", () => cornice.read()],
    ["64 MiB", () => cornice.read(new Uint8Array(65 << 20))],
    ["the link is damaged", () => cornice.read(cornice.write([curling], "link").slice(0, -1))],
    ["options must be an object, not null", () => cornice.read("SE", null)],
    ["puzzle must be an object, not an array", () => cornice.solve([curling])],
    ["options must be an object", () => cornice.solve(curling, 5)],
    ["timeLimit must be a number", () => cornice.solve(curling, { timeLimit: NaN })],
    ["timeLimit must be a number", () => cornice.solve(curling, { timeLimit: "1" })],
    ["puzzles must be an array, not an object", () => cornice.write(curling, "link")],
    ['format must be one of "judge", "text"', () => cornice.write([curling], "pdf")],
    ["play must be true or false, not 1", () => cornice.write([curling], "link", { play: 1 })],
    ["options must be an object", () => cornice.solve(curling, [])],
    [
      'an option must be one of "timeLimit", "routes", not "timelimit"',
      () => cornice.solve(curling, { timelimit: 1 }),
    ],
    ['not "onProgress"', () => cornice.solve(curling, { onProgress() {} })],
    ['"wall", "open", not "maxThrows"', () => cornice.read("SE", { maxThrows: 3 })],
    ['"pack", "title", not "url"', () => cornice.write([curling], "link", { url: "" })],
    ['"diagonals", not "timeLimit"', () => cornice.generate({ ...order, timeLimit: 1 })],
    ["board 2: puzzle must be an object", () => cornice.check(sparse(2), "4")],
    ["board 2: puzzle must be an object", () => cornice.write(sparse(2 ** 32 - 1), "text")],
    ["puzzles must be an array", () => cornice.write({ length: 1, 0: curling }, "text")],
    ["64 MiB", () => cornice.check([curling], new Uint8Array(65 << 20))],
    ['routes[0] must be one of "shortest"', () => cornice.solve(curling, { routes: ["best"] })],
    ["at least one route", () => cornice.solve(curling, { routes: [] })],
  ])("%s", (message, call) => refuses(call, message));

  const square = () => ({ x: 1, y: 0 });
  const puzzle = () => ({ ...curling, start: square(), goal: { x: 5, y: 0 }, name: "Rink" });
  const soundArguments = {
    read: () => ["S..E", { rules: "maze", start: square(), goal: { x: 2, y: 0 } }],
    examine: () => ["S?.E", { format: "drawing", wall: "?", open: "." }],
    solve: () => [puzzle(), { timeLimit: 9, routes: ["shortest"] }],
    path: () => [puzzle(), "E"],
    write: () => [
      [puzzle()],
      "link",
      { base: "", play: true, routes: true, pack: true, title: "T" },
    ],
    check: () => [[puzzle()], "4", { timeLimit: 9 }],
    generate: () => [{ ...order, seed: 1, style: "winding", confound: false }, { timeLimit: 9 }],
  };

  /** Calls `visit(holder, key)` for every argument, and every field within one. */
  function everyField(holder, visit) {
    for (const [key, value] of Object.entries(holder)) {
      visit(holder, key);
      if (typeof value === "object" && !ArrayBuffer.isView(value)) everyField(value, visit);
    }
  }

  test.each(Object.keys(soundArguments))(
    "%s names every field that is of the wrong kind",
    (name) => {
      const args = soundArguments[name]();
      everyField(args, (holder, key) => {
        const sound = holder[key];
        const wrong = [NaN, -0.5, 1n, Symbol(), () => {}, typeof sound === "string" ? 1 : "1"];
        if (typeof sound !== "object") wrong.push({}, [sound], Object(sound));
        for (const value of wrong) {
          holder[key] = value;
          refuses(() => cornice[name](...args), new RegExp(`${/\d/.test(key) ? "" : key} must be`));
        }
        holder[key] = sound;
      });
      cornice[name](...args);
    },
  );

  test("a getter's exception goes on to the caller", () => {
    for (const [name, argumentsOf] of Object.entries(soundArguments)) {
      const args = argumentsOf();
      everyField(args, (holder, key) => {
        const sound = Object.getOwnPropertyDescriptor(holder, key);
        const get = () => {
          throw new Error(`no ${key}`);
        };
        Object.defineProperty(holder, key, { get });
        refuses(() => cornice[name](...args), `no ${key}`, false);
        Object.defineProperty(holder, key, sound);
      });
    }
  });

  test("a proxy serves as a puzzle until it is revoked", () => {
    const { proxy, revoke } = Proxy.revocable(curling, {});
    expect(cornice.write(proxied([proxy]), "text")).toBe(cornice.write([curling], "text"));
    revoke();
    refuses(() => cornice.solve(proxy), "revoked", false);
  });
});

test("check lists the differences and names the mistake", () => {
  const puzzles = cornice.read("3 1\n2 1 3\n2 1\n2 3\n0 0\n");
  expect(cornice.check(puzzles, "-1\r\n1")).toEqual({ differences: [], mistakes: [] });
  expect(cornice.check(puzzles, new TextEncoder().encode("2 1"))).toMatchObject({
    differences: [{ board: 1, kind: "wrong", expected: "-1", given: "2" }],
    mistakes: [{ title: "throwing at a touching block" }],
  });
  expect(() => cornice.check(puzzles, 7)).toThrow("output must be a string");
  expect(() => cornice.check([], "")).toThrow("no puzzle");
});

test("check heeds its time limit, though each search is short", () => {
  expect(() => cornice.check([curling], "4", { timeLimit: 0 })).toThrow("stopped");
});
