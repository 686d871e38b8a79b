import { expect, test } from "vitest";
import { generateAll, ordersFor } from "../../web/draw/generate/sets.js";
import { Engine } from "../../web/engine/engine.js";

const { quick: library } = await Engine.start();

test.each([
  { rules: "maze", width: 31, height: 21, style: "winding" },
  { rules: "curling", width: 9, height: 8, throws: 6, unique: true },
  { rules: "ice", width: 12, height: 10, throws: 9, kinds: ["arrow", "gem"] },
  { rules: "terrain", width: 21, height: 15, keys: 3 },
])("a set of $rules boards runs from easy to the one ordered", async (wanted) => {
  const order = { ...wanted, seed: 2 ** 32 - 2 };
  const orders = ordersFor(order, 4, true);
  expect(orders.at(-1)).toEqual({ ...order, seed: 1 });
  const made = await generateAll(library, orders, true);
  const pars = made.map(({ puzzle }) => library.solve(puzzle).routes.shortest.count);
  expect(made.map(({ par }) => par)).toEqual(pars.toSorted((a, b) => a - b));
  expect(pars.at(-1)).toBeGreaterThan(1.5 * pars[0]);
});

test("a set that is not graded differs only in its seeds", () => {
  const order = { rules: "maze", width: 31, height: 21, seed: 5 };
  expect(ordersFor(order, 2, false)).toEqual([order, { ...order, seed: 6 }]);
});
