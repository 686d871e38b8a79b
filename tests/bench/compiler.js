// "Check my program", from the button to the verdict.
import { chromium, expect } from "@playwright/test";
import config from "../../playwright.config.js";
import { Contestant, PROGRAMS } from "../browser/contestant.js";
import { startHost } from "../browser/host.js";
import { User } from "../browser/support.js";

const CHECKS = [
  ["handsSwapped", "first check, with the download from localhost", "swapped"],
  ["visitedSquares", "wrong answer, curling with <cstdio>", "marked as visited"],
  ["handsSwapped", "wrong answer, maze with <iostream> and <queue>", "swapped"],
  ["overrun", "index out of bounds", "size 32"],
  ["endlessLoop", "endless loop", "Right: "],
  ["missingSemicolon", "compile error", "expected ';'"],
  ["rightMaze", "right program", "Right on all"],
];

export async function measureCompiler() {
  const host = await startHost(["compiler/"]);
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const page = await browser.newPage({ viewport: config.use.viewport });
    const contestant = await new Contestant(new User(page)).open(host.address);
    const rows = [];
    for (const [name, work, words] of CHECKS) {
      const start = performance.now();
      const verdict = await contestant.check(PROGRAMS[name]);
      rows.push({ work: `button to verdict: ${work}`, ours: performance.now() - start });
      await expect(verdict).toContainText(words);
    }
    return rows;
  } finally {
    await browser.close();
    host.stop();
  }
}
