import { readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { Engine } from "../../web/engine/engine.js";
import { marksAlong } from "../../web/ui/board/Rulers.jsx";
import { preferences, preferencesFrom } from "../../web/words/preferences.js";
import { errorText, learnWordings, say } from "../../web/words/say.js";

const { quick: library } = await Engine.start();
learnWordings(library.wordings);
afterEach(() => (preferences.value = preferencesFrom({})));

function refusalOf(...input) {
  try {
    library.read(...input);
  } catch (error) {
    return error;
  }
}

test("plurals and numbers are worded, and a user's braces stay text", () => {
  expect([1, 1200].map((count) => say("maze.count", { count }))).toEqual([
    "1 square",
    "1,200 squares",
  ]);
  expect(say("page.titled", { name: "{name} $&" })).toBe("{name} $& · Cornice");
});

test("the page words an error as the library does, place and all", () => {
  for (const input of ["1\n4 2\nS...\n..E\n", "#####\n#S?E#\n#####\n", "3 1\n2 2 3\n0 0\n"]) {
    const error = refusalOf(input);
    expect(errorText({ ...error, message: "" })).toBe(error.message);
  }
});

test("the page's and the library's squares follow version 1 of the stored preferences", () => {
  preferences.value = preferencesFrom(JSON.parse(readFileSync("tests/golden/preferences1.json")));
  expect(say("square.holds", { square: { x: 5, y: 2 }, content: "" })).toBe("[3][6]: ");
  expect(errorText(refusalOf("S.#\n..E\n", { start: { x: 2, y: 0 } }))).toContain("[1][3]");
});

test("a ruler numbers each square if there is room, and otherwise round numbers", () => {
  expect(marksAlong(2, 10, 20, 1)).toEqual([
    { number: 1, at: 20 },
    { number: 2, at: 40 },
  ]);
  expect(marksAlong(30, -40, 4, 1).map(({ number }) => number)).toEqual([15, 20, 25, 30]);
});

test("a refusal names a style in the reader's language", () => {
  preferences.value = { ...preferences.value, language: "zh" };
  const refusal = { code: "confound-needs-no-loops", args: { style: "rooms" }, message: "" };
  expect(errorText(refusal)).toContain("房间");
  preferences.value = { ...preferences.value, language: "" };
});
