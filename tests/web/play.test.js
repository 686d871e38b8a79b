import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { streakOf, today } from "../../web/play/daily.js";
import { parOf, parText } from "../../web/play/par.js";
import { loadWins, NO_WINS, storeWins } from "../../web/storage/solved.js";
import { dateNamedIn } from "../../web/words/names.js";

afterEach(() => vi.unstubAllGlobals());

function storing(text) {
  const storage = { text, getItem: () => storage.text, setItem: (_, to) => (storage.text = to) };
  vi.stubGlobal("localStorage", storage);
  return storage;
}

test("today is the player's own date", () => {
  expect(today(new Date(2028, 1, 29, 0, 1))).toBe("2028-02-29");
  expect(today(new Date(2028, 1, 29, 23, 59))).toBe("2028-02-29");
});

test("only a real date makes a name a daily's", () => {
  const names = ["Daily 2026-12-25", "Daily 2026-02-30", "Daily 2026-13-01", "My Daily 2026-12-25"];
  expect(names.filter(dateNamedIn)).toEqual(["Daily 2026-12-25"]);
});

test("a streak lasts until a whole day is missed", () => {
  const won = ["2026-12-29", "2026-12-31", "2027-01-01"];
  const dates = ["2027-01-01", "2027-01-02", "2027-01-03"];
  expect(dates.map((date) => streakOf(won, date))).toEqual([2, 2, 0]);
});

test("par shows what is proved, and a win bounds it", () => {
  const shown = (progress, score) => parText(parOf({ progress }, score));
  expect(shown({ atLeast: 12, best: null })).toBe("12+");
  expect(shown({ atLeast: 12, best: 20 })).toBe("12–20");
  expect(shown({ atLeast: 12, best: 20 }, 15)).toBe("12–15");
  expect(shown({ atLeast: 12, best: null }, 12)).toBe("12");
});

test.each([1, 2])("a record of wins of version %i opens whole and outlasts a win", (version) => {
  const text = readFileSync(`tests/golden/solved${version}.json`, "utf8");
  const old = { ...NO_WINS, ...JSON.parse(text) };
  const storage = storing(text);
  storeWins({ ...NO_WINS, stars: { a: 3 } });
  storeWins({ ...NO_WINS, stars: { a: 1 } });
  expect(JSON.parse(storage.text)).toEqual({ ...old, version: 2, stars: { ...old.stars, a: 3 } });
});

test.each(["{", "null", '{"version":1,"names":3}', '{"version":2,"names":[]}'])(
  "the damaged record %s is left intact",
  (text) => {
    const storage = storing(text);
    expect(loadWins).toThrow("damaged");
    expect(() => storeWins(NO_WINS)).toThrow("damaged");
    expect(storage.text).toBe(text);
  },
);
