import { expect, test } from "vitest";
import { compile } from "../../wasm/binary.js";
import { instantiate } from "../../wasm/instance.js";
import { fingerprintOf } from "../../web/model/packing.js";

const instance = await instantiate(await compile());

// Players compare their results across releases. If a generator's change fails this test, it has
// changed everyone's daily puzzles: be sure that it is worth that before you change these rows.
test.each([
  ["2026-12-21", "maze", 13, 41, "3b0a6c4e709c62c9"],
  ["2026-12-22", "curling", 7, 5, "064d502072c8b04f"],
  ["2026-12-23", "ice", 7, 6, "e0c8f475bf480b6c"],
  ["2026-12-27", "maze", 25, 77, "5a3543805d7e14c8"],
  ["2026-12-28", "curling", 6, 4, "720e9226ae0bde64"],
  ["2027-01-03", "curling", 9, 10, "2a6432b83c9c17c0"],
  ["2027-01-10", "ice", 9, 10, "1c91592ec9dc8f13"],
])("the daily puzzle of %s is %s, %i wide, with par %i", (date, rules, width, par, fingerprint) => {
  const puzzle = instance.dailyPuzzle(Date.parse(date) / 86_400_000);
  expect(puzzle).toMatchObject({ rules, width });
  expect(instance.solve(puzzle).routes.shortest.count).toBe(par);
  expect(fingerprintOf(puzzle)).toBe(fingerprint);
});
