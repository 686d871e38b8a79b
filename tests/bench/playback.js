// Frames while Learn plays and scrubs a breadth-first search of a large maze.
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";
import config from "../../playwright.config.js";
import { drawn, scattered, User } from "../browser/support.js";

const FRAMES = 180;

/** Runs in the page. The gaps between frames, and how many different steps they showed. */
function framesWhile([action, count]) {
  const slider = document.querySelector(".scrubber input");
  const times = [];
  const steps = new Set();
  return new Promise((resolve) => {
    requestAnimationFrame(function tick() {
      times.push(performance.now());
      steps.add(slider.getAttribute("aria-valuetext"));
      if (times.length > count) {
        return resolve({
          gaps: times.slice(1).map((time, at) => time - times[at]),
          steps: steps.size,
        });
      }
      if (action === "scrubbing") {
        slider.value = (slider.max * (1 + Math.sin(times.length / 15))) / 2;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      }
      requestAnimationFrame(tick);
    });
  });
}

async function playbackRows(browser, side) {
  const user = new User(await browser.newPage({ viewport: config.use.viewport }));
  const { page } = user;
  await user.open(undefined, pathToFileURL("dist/index.html").href);
  await user.importFile(drawn(scattered(side, 0.25)));
  await page
    .getByText(/There (is|are) /)
    .first()
    .waitFor();
  await user.mode("Learn").click();
  await user.button("Search").click();
  await user.button("Pause").click();
  const slider = page.getByRole("slider", { name: "Step" });
  const length = Number(await slider.getAttribute("max"));
  expect(length).toBeGreaterThan(side * side);
  const rows = [];
  for (const action of ["scrubbing", "playing"]) {
    if (action === "playing") {
      await slider.fill(String(length >> 1));
      await page.getByLabel("Speed").selectOption("64");
      await user.button("Play the steps").click();
    }
    const { gaps, steps } = await page.evaluate(framesWhile, [action, FRAMES]);
    expect(steps).toBeGreaterThan(FRAMES / 2);
    const rate = Math.round((1000 * FRAMES) / gaps.reduce((sum, gap) => sum + gap));
    const work = `frame while ${action} a search, ${side} x ${side}, 95th percentile (${rate} a second)`;
    rows.push({ work, ours: gaps.toSorted((a, b) => a - b)[Math.ceil(0.95 * FRAMES) - 1] });
  }
  await page.close();
  return rows;
}

export async function measurePlayback() {
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    return [...(await playbackRows(browser, 256)), ...(await playbackRows(browser, 1024))];
  } finally {
    await browser.close();
  }
}
