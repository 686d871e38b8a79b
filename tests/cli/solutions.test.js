import { expect, test } from "vitest";
import { cornice } from "./cornice.js";

test.for([
  ["poj3083", "maze"],
  ["poj3009_dfs", "curling"],
  ["poj3009_bfs", "curling"],
])("the reference solution %s passes cornice stress", ([name, rules]) => {
  const program = `build/native/tests/programs/${name}`;
  const { status, stderr } = cornice([
    "stress",
    "--rules",
    rules,
    "--duration",
    "2",
    "--",
    program,
  ]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/no difference/i)]);
});
