// The peer for terrain: A* as a careful programmer writes it. Its tables are made once for a board,
// with a ring of wall, and a stamp spares clearing them. Of equal estimates, the deeper goes first.

/** Gives a function from a puzzle on that board to the cost of its cheapest route, or -1. */
export function typedArrayAStar({ width, height, walls, specials, diagonals }) {
  const stride = width + 2;
  const size = stride * (height + 2);
  const placeOf = (x, y) => (y + 1) * stride + x + 1;
  const ground = new Uint8Array(size);
  walls.forEach((wall, at) => {
    ground[placeOf(at % width, Math.floor(at / width))] = wall ? 0 : specials?.[at] % 16 || 1;
  });
  const octile = diagonals === "octile";
  const ways = octile ? 8 : 4;
  const across = Int32Array.of(-1, 0, 1, 0, -1, 1, 1, -1);
  const down = Int32Array.of(0, -1, 0, 1, -1, -1, 1, 1);
  const factors = across.map((_, way) => (octile ? (way < 4 ? 10 : 14) : 1));

  const costs = new Int32Array(size);
  const parents = new Int32Array(size);
  const stamps = new Int32Array(size);
  const keys = new Float64Array(size);
  const items = new Int32Array(size);
  let count = 0;
  let seen = 0;

  function push(key, item) {
    let at = count++;
    for (let above = (at - 1) >> 1; at > 0 && keys[above] > key; above = (at - 1) >> 1) {
      keys[at] = keys[above];
      items[at] = items[above];
      at = above;
    }
    keys[at] = key;
    items[at] = item;
  }

  function pop() {
    const least = items[0];
    const key = keys[--count];
    let at = 0;
    for (let below = 1; below < count; below = 2 * at + 1) {
      if (below + 1 < count && keys[below + 1] < keys[below]) below++;
      if (keys[below] >= key) break;
      keys[at] = keys[below];
      items[at] = items[below];
      at = below;
    }
    keys[at] = key;
    items[at] = items[count];
    return least;
  }

  return ({ start, goal }) => {
    const [first, last] = [placeOf(start.x, start.y), placeOf(goal.x, goal.y)];
    const [goalX, goalY] = [goal.x + 1, goal.y + 1];
    seen += 2;
    const closed = seen + 1;
    count = costs[first] = 0;
    push(0, first);
    while (count > 0) {
      const at = pop();
      if (stamps[at] === closed) continue;
      stamps[at] = closed;
      if (at === last) {
        const route = [];
        for (let back = last; back !== first; back = parents[back]) route.push(back);
        return route.length > 0 ? costs[last] : 0;
      }
      const y = (at / stride) | 0;
      const x = at - y * stride;
      for (let way = 0; way < ways; way++) {
        const to = at + down[way] * stride + across[way];
        if (ground[to] === 0 || stamps[to] === closed) continue;
        if (way >= 4 && (ground[at + across[way]] === 0 || ground[to - across[way]] === 0))
          continue;
        const cost = costs[at] + ground[to] * factors[way];
        if (stamps[to] === seen && costs[to] <= cost) continue;
        stamps[to] = seen;
        costs[to] = cost;
        parents[to] = at;
        const dx = Math.abs(x + across[way] - goalX);
        const dy = Math.abs(y + down[way] - goalY);
        const left = octile ? 10 * Math.max(dx, dy) + 4 * Math.min(dx, dy) : dx + dy;
        push((cost + left) * 2 ** 17 + left, to);
      }
    }
    return -1;
  };
}
