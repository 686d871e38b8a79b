import { expect, test } from "vitest";
import { drawn, fragmentOf, scattered } from "../browser/support.js";
import { CPP, PYTHON } from "../programs/verdicts.js";
import { drawReloadAndUndo, JOBS, PAGE_ON_DISK, servedPage } from "./jobs.js";
import { newPage } from "./support.js";
import { PATIENCE, startBrowser } from "./webdriver.js";

const PREFIX = process.env.FIREFOX_PREFIX;
const PORT = 3011;

/** Nothing but the page under test is to be contacted. */
const OFFLINE = {
  "network.proxy.type": 1,
  "network.proxy.http": "localhost",
  "network.proxy.http_port": PORT,
  "network.proxy.ssl": "localhost",
  "network.proxy.ssl_port": PORT,
};

const startFirefox = (prefs = {}) =>
  startBrowser([`${PREFIX}/bin/geckodriver`, "--port", PORT], PORT, {
    "moz:firefoxOptions": {
      binary: `${PREFIX}/bin/FirefoxApp/firefox`,
      args: ["-headless"],
      prefs: { ...OFFLINE, ...prefs },
    },
  });

test.for(Object.keys(JOBS))("in Firefox, %s", async (job) => {
  await JOBS[job](await startFirefox(), await servedPage());
});

/** Runs in the page. */
function dropFile(name, text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document
    .querySelector(".editor")
    .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

test.for([
  [
    "maze.cpp",
    CPP,
    ["a recursive walk", "a division by zero", "a recursion that runs away on the largest boards"],
  ],
  [
    "maze.py",
    PYTHON,
    ["hands swapped", "a recursion that runs away", "an outer loop that never ends"],
  ],
])("in Firefox, %s is checked", async ([file, programs, names]) => {
  const visitor = await startFirefox();
  await visitor.open(`${await servedPage()}?mode=code`);
  for (const { source, says } of names.map((name) => programs[name])) {
    await visitor.sees(".code-actions .primary", "heck");
    await visitor.evaluate(dropFile, file, source);
    const isTaken = async () =>
      !(await visitor.textOf(".verdict, .starts")) ||
      (await visitor.textOf(".code-status")).includes("changed");
    await expect.poll(isTaken, PATIENCE).toBe(true);
    await visitor.type(
      '//*[@class="code-actions"]//button[contains(@class, "primary")][not(@disabled)]',
      " ",
    );
    await expect.poll(() => visitor.textOf(".verdict"), { timeout: 120_000 }).toMatch(says);
  }
});

test("in Firefox, the page works from disk", async () => {
  await drawReloadAndUndo(await startFirefox(), PAGE_ON_DISK);
});

test("in Firefox, resisting fingerprints leaves a large board its colours", async () => {
  const visitor = await startFirefox({ "privacy.resistFingerprinting": true });
  await visitor.open((await servedPage()) + fragmentOf(drawn(scattered(200, 0))));
  await visitor.sees("[data-route=shortest] .count", "395");
  // A screenshot is not scrambled, and a browser that does not resist can read it.
  const screenshot = await visitor.send("screenshot", undefined, "GET");
  const reader = await newPage();
  const share = await reader.evaluate(shareOfColour, { screenshot, colour: [0xfb, 0xf1, 0xd3] });
  expect(share).toBeGreaterThan(0.1);
});

/** Runs in a page. How much of a PNG, given in base 64, has that colour. */
async function shareOfColour({ screenshot, colour }) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${screenshot}` });
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    count += colour.every((part, channel) => data[at + channel] === part);
  }
  return count / (image.width * image.height);
}
