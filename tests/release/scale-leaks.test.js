// Long use leaves memory flat. The first sample is taken once everything is warm.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { drawn, User } from "../browser/support.js";
import { MIB } from "./scale/support.js";
import { newPage, ROOT, run } from "./support.js";

/** `slack` has each figure to watch, and how far it may rise above the first sample's. */
function expectFlat(samples, slack) {
  console.table(samples);
  for (const [figure, rise] of Object.entries(slack)) {
    const values = samples.map((sample) => sample[figure]);
    expect(Math.max(...values) - values[0], figure).toBeLessThanOrEqual(rise);
  }
}

const calls = (...args) =>
  JSON.parse(run(ROOT, [process.execPath, "--expose-gc", "tests/release/scale/calls.js", ...args]));

test("100,000 calls, nearly half of them refused", () => {
  const samples = calls(100_000);
  // A new instance would hide a leak.
  expect(samples.at(-1).starts).toBe(1);
  expect(samples.at(-1).refusals).toBeGreaterThan(47_000);
  expectFlat(samples, { handles: 0, memory: 0, heapTop: 65_536, heapUsed: MIB / 2, external: MIB });
});

test("20,000 calls, of which a thousand meet a getter that throws", () => {
  const samples = calls(20_000, "getters");
  expectFlat(samples, { handles: 0, memory: 0, heapUsed: MIB, external: 64 * MIB });
});

/** Runs in the page. */
async function stored() {
  const settled = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await settled(indexedDB.open("cornice"));
  const records = [];
  for (const name of database.objectStoreNames) {
    records.push(...(await settled(database.transaction(name).objectStore(name).getAll())));
  }
  database.close();
  return {
    records: records.length,
    storedCharacters: JSON.stringify([records, localStorage, sessionStorage]).length,
    visits: history.length,
  };
}

test("10,000 edits in the page, by pointer and by key, under each rule set", async () => {
  const page = await newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const session = await page.context().newCDPSession(page);
  const user = new User(page);
  const rows = `S........./${"........../".repeat(6)}.........E`;
  await user.open(drawn(rows), pathToFileURL(join(ROOT, "dist/index.html")).href);

  // Both kinds of event do edit.
  await user.drag([0, 1]);
  await user.type("ArrowRight Space");
  await expect.poll(() => user.rows(), { timeout: 15_000 }).toMatch(/^S#\.{8}\/#/);

  /** Each click and each Space toggles a square. */
  async function hundredEdits(round) {
    const [origin, side] = [await user.pointOf([0, 1]), await user.scale()];
    for (let edit = 0; edit < 51; edit++) {
      const square = (round * 13 + edit * 7) % 60;
      await page.mouse.click(
        origin.x + side * (square % 10),
        origin.y + side * Math.floor(square / 10),
      );
    }
    await user.type(round % 2 ? "ArrowRight" : "ArrowLeft");
    for (let edit = 0; edit < 49; edit++) await user.type("Space");
  }

  const samples = [];
  const boards = new Set();
  for (let round = 1; round <= 100; round++) {
    const rules = ["Maze", "Curling", "Ice", "Curling"][round % 4];
    await user.button(rules).click();
    await hundredEdits(round);
    boards.add(user.rows());
    // The history is full after ten rounds.
    if (round % 20 !== 0) continue;
    await page.waitForTimeout(3000);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const held = { heap: usedSize, buffers: backingStorageSize, nodes, jsEventListeners };
    samples.push({ ...held, workers: page.workers().length, ...(await page.evaluate(stored)) });
  }
  expect(faults).toEqual([]);
  expect(boards.size).toBeGreaterThan(30);
  expectFlat(samples, {
    heap: MIB,
    buffers: MIB,
    nodes: 50,
    jsEventListeners: 10,
    workers: 1,
    records: 0,
    storedCharacters: 200,
    visits: 0,
  });
});
