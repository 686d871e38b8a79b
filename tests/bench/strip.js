import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.js";
import { scattered, User } from "../browser/support.js";

const ROUNDS = 15;
const KEYS = {
  "showing the next": "ArrowRight",
  "moving a": "Shift+ArrowLeft",
  "duplicating a": "d",
};

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function openPack(browser, count) {
  const user = new User(await browser.newPage({ viewport: config.use.viewport }));
  const board = (_, at) => `20 20\n${scattered(20, 0.25, at + 1).replaceAll("/", "\n")}\n`;
  await user.open(undefined, pathToFileURL("dist/index.html").href);
  await user.importFile(`${count}\n${Array.from({ length: count }, board).join("")}`);
  await user.enter("Go to board", count / 2);
  await user.page.getByRole("listbox").focus();
  await user.page.waitForTimeout(3000);
  return user.page;
}

/** From a key in the strip to the end of the next frame. */
async function timeKey(page, key) {
  await page.evaluate(() => {
    globalThis.timed = new Promise((resolve) => {
      globalThis.onkeydown = ({ key, timeStamp }) => {
        if (key === "Shift") return;
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      };
    });
  });
  await page.keyboard.press(key);
  return page.evaluate(() => globalThis.timed);
}

/** A judge file of 10,000 boards, against one of 40. */
export async function measureStrip() {
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const pages = [await openPack(browser, 10_000), await openPack(browser, 40)];
    const rows = [];
    for (const [action, key] of Object.entries(KEYS)) {
      const times = pages.map(() => []);
      for (let round = 0; round < ROUNDS; round++) {
        for (const [side, page] of pages.entries()) {
          times[side].push(await timeKey(page, key));
          await page.waitForTimeout(200);
        }
      }
      const [ours, peer] = times.map(median);
      rows.push({ work: `${action} board in a pack of 10,000, against one of 40`, ours, peer });
    }
    return rows;
  } finally {
    await browser.close();
  }
}
