import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.js";
import { cornice, drawn, scattered, User } from "../browser/support.js";

const ADDRESS = pathToFileURL("dist/index.html").href;

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Runs in the page. Times from a press to the end of the first painting after its answer. */
function timeClicks() {
  let pressed;
  let answered;
  addEventListener("pointerdown", (event) => (pressed = event.timeStamp), true);
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => (answered ||= pressed && data.value?.routes));
    }
  };
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...args) {
    clearRect.apply(this, args);
    if (!answered) return;
    const from = pressed;
    pressed = answered = undefined;
    queueMicrotask(() => {
      // Reading a pixel makes the browser finish drawing.
      this.getImageData(0, 0, 1, 1);
      globalThis.timed(performance.now() - from);
    });
  };
}

async function clickRow(browser, work, rules, side) {
  const user = new User(await browser.newPage({ viewport: config.use.viewport }));
  let timed;
  await user.page.exposeFunction("timed", (time) => timed(time));
  await user.page.addInitScript(timeClicks);
  await user.open(drawn(scattered(side, 0.25, 5), rules), ADDRESS);
  await user.page.waitForTimeout(500);
  const times = [];
  for (let click = 0; click < 200; click++) {
    const time = new Promise((resolve) => (timed = resolve));
    // Each square is toggled twice, so that the board stays as dense as it was.
    const pair = click >> 1;
    await user.drag([3 + ((pair * 7) % (side - 6)), 3 + ((pair * 5) % (side - 7))]);
    times.push(await time);
  }
  await user.page.waitForTimeout(500);
  const counts = cornice(["solve"], user.page.url());
  await user.expectCounts(counts.replaceAll("-1", "–"));
  await user.page.close();
  return { work, ours: percentile(times, 0.95), target: "16 ms" };
}

export default async function measurePage() {
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    return [
      await clickRow(browser, "click to routes, 40 x 40 maze, 95th percentile", "maze", 40),
      await clickRow(browser, "click to routes, 20 x 20 curling, 95th percentile", "curling", 20),
    ];
  } finally {
    await browser.close();
  }
}
