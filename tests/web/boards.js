/** A maze from rows separated by `/`. */
export function drawn(rows) {
  const width = rows.split("/")[0].length;
  const squares = [...rows.replaceAll("/", "")];
  const find = (symbol) => {
    const at = squares.indexOf(symbol);
    return { x: at % width, y: Math.floor(at / width) };
  };
  const specials = Uint8Array.from(squares, (symbol) =>
    "#.SE".includes(symbol) ? 0 : symbol.charCodeAt(0),
  );
  return {
    ...(specials.some(Boolean) && { specials }),
    rules: "maze",
    width,
    height: squares.length / width,
    walls: Uint8Array.from(squares, (symbol) => Number(symbol === "#")),
    start: find("S"),
    goal: find("E"),
    maxThrows: null,
    name: "",
  };
}

/** Gives a function that returns seeded whole numbers below its argument. */
export function seeded(seed) {
  let state = seed;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
}
