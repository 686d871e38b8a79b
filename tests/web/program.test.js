import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { loadProgram, storeProgram } from "../../web/storage/program.js";

const KEY = "cornice.program";

beforeEach(() => {
  for (const place of ["localStorage", "sessionStorage"]) {
    const items = new Map();
    vi.stubGlobal(place, {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
    });
  }
});

test("a program stored under version 1 opens", () => {
  localStorage.setItem(KEY, readFileSync("tests/golden/program1.json", "utf8"));
  expect(loadProgram()).toBe("// 左手\nint main() { return 0; }\n");
});

test("a record from a newer version is left intact", () => {
  const newer = '{"version":2,"source":"later"}';
  localStorage.setItem(KEY, newer);
  expect(loadProgram()).toBe("");
  expect(() => storeProgram("int n;")).toThrow("newer version");
  expect(localStorage.getItem(KEY)).toBe(newer);
});
