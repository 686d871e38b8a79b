/** A puzzle from rows separated by `/`, in `#.SE`. */
export function drawn(drawing, fields = {}) {
  const rows = drawing.split("/");
  const squares = rows.join("");
  const width = rows[0].length;
  return {
    ...blank(width, rows.length),
    walls: Uint8Array.from(squares, (square) => square === "#"),
    start: squareAt(squares.indexOf("S"), width),
    goal: squareAt(squares.indexOf("E"), width),
    ...fields,
  };
}

export function blank(width, height) {
  return {
    rules: "maze",
    width,
    height,
    walls: new Uint8Array(width * height),
    start: { x: 0, y: 0 },
    goal: { x: width - 1, y: height - 1 },
    maxThrows: null,
    name: "",
  };
}

/** The same puzzles on every run, of any shape up to `maxSide` and up to half walls. */
export function seededPuzzles(count, maxSide, fields = {}) {
  let state = 3083;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  return Array.from({ length: count }, () => {
    const puzzle = blank(2 + below(maxSide - 1), 1 + below(maxSide));
    const percent = below(50);
    const walls = puzzle.walls.map(() => below(100) < percent);
    const start = below(walls.length);
    const goal = (start + 1 + below(walls.length - 1)) % walls.length;
    walls[start] = walls[goal] = 0;
    const markers = { start: squareAt(start, puzzle.width), goal: squareAt(goal, puzzle.width) };
    return { ...puzzle, walls, ...markers, ...fields };
  });
}

/** Curling with the goal behind a thick wall: far too long a search to finish. */
export function endlessPuzzle() {
  const ends = { start: { x: 1, y: 1 }, goal: { x: 62, y: 62 } };
  const puzzle = { ...blank(64, 64), ...ends, rules: "curling" };
  puzzle.walls = puzzle.walls.map((_, at) => {
    const { x, y } = squareAt(at, 64);
    return x + y > 3 && (Math.max(x, y) > 20 || (x * 7 + y * 13 + x * y) % 5 < 2);
  });
  puzzle.walls[64 * 62 + 62] = 0;
  return puzzle;
}

const squareAt = (index, width) => ({ x: index % width, y: Math.floor(index / width) });
