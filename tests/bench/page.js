import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.js";
import { cornice, drawn, scattered, User } from "../browser/support.js";
import { randomBelow } from "./queries.js";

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

/** In terrain, each open square gets a cost from 1 to 9. */
const squaresOf = (rules, side) =>
  [...scattered(side, 0.25, 5)].map((symbol) =>
    rules === "terrain" && symbol === "." ? ".23456789"[randomBelow(9)] : symbol,
  );

async function clickRow(browser, work, rules, side) {
  const user = new User(await browser.newPage({ viewport: config.use.viewport }));
  let timed;
  await user.page.exposeFunction("timed", (time) => timed(time));
  await user.page.addInitScript(timeClicks);
  const squares = squaresOf(rules, side);
  const file = () => drawn(squares.join(""), rules).replace("cornice 1", "cornice 3");
  await user.open(file(), ADDRESS);
  await user.page.waitForTimeout(500);
  const times = [];
  for (let click = 0; click < 200; click++) {
    const time = new Promise((resolve) => (timed = resolve));
    // Each square is toggled twice, so that the board stays as dense as it was.
    const pair = click >> 1;
    const [x, y] = [3 + ((pair * 7) % (side - 6)), 3 + ((pair * 5) % (side - 7))];
    squares[y * (side + 1) + x] = squares[y * (side + 1) + x].replace(/\d/, ".");
    await user.moveTo([x, y]);
    // A person's clicks fall at every point of a frame.
    await user.page.waitForTimeout(40 + ((click * 7) % 17));
    await user.page.mouse.down();
    times.push(await time);
    await user.page.mouse.up();
  }
  await user.page.waitForTimeout(500);
  const counts = cornice(["solve"], file());
  await user.expectCounts(
    counts.replaceAll("-1", "–").replace(/\d{4,}/g, (count) => (+count).toLocaleString("en")),
  );
  await user.page.close();
  return { work, ours: percentile(times, 0.95) };
}

/** The gaps between frames while `act` runs once a frame, inside the page. */
function frameGaps(action) {
  const canvas = document.querySelector(".board canvas");
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const at = (frame) => ({
    clientX: x + width / 2 + Math.cos(frame / 20) * (60 + frame),
    clientY: y + height / 2 + Math.sin(frame / 20) * (60 + frame),
  });
  const wheel = (options) => canvas.dispatchEvent(new WheelEvent("wheel", options));
  const act = {
    drawing: (frame) =>
      canvas.dispatchEvent(new PointerEvent("pointermove", { ...at(frame), buttons: 1 })),
    panning: (frame) =>
      wheel({ deltaX: 6 * Math.cos(frame / 20), deltaY: 3 * Math.sin(frame / 20) }),
    zooming: (frame) => wheel({ ...at(0), ctrlKey: true, deltaY: frame < 90 ? -5 : 5 }),
  }[action];
  return new Promise((resolve) => {
    const times = [];
    requestAnimationFrame(function tick() {
      times.push(performance.now());
      if (times.length > 180) return resolve(times.slice(1).map((time, at) => time - times[at]));
      act(times.length);
      requestAnimationFrame(tick);
    });
  });
}

async function frameRows(browser, side) {
  const user = new User(await browser.newPage({ viewport: config.use.viewport }));
  const { page } = user;
  await user.open(undefined, ADDRESS);
  await user.importFile(drawn(scattered(side, 0.3)));
  await page
    .getByText(/There (is|are) /)
    .first()
    .waitFor();
  await page.waitForTimeout(3000);
  const rows = [];
  for (const action of ["panning", "zooming", "drawing"]) {
    if (action === "drawing") await user.press([side / 2, side / 2]);
    const gaps = await page.evaluate(frameGaps, action);
    const rate = Math.round((1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap));
    const work = `frame while ${action}, ${side} x ${side}, 95th percentile (${rate} a second)`;
    rows.push({ work, ours: percentile(gaps, 0.95) });
  }
  await page.close();
  return rows;
}

export async function measurePage() {
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    return [
      await clickRow(browser, "click to routes, 40 x 40 maze, 95th percentile", "maze", 40),
      await clickRow(browser, "click to routes, 20 x 20 curling, 95th percentile", "curling", 20),
      await clickRow(browser, "click to route, 256 x 256 costs, 95th percentile", "terrain", 256),
      ...(await frameRows(browser, 1024)),
      ...(await frameRows(browser, 4096)),
    ];
  } finally {
    await browser.close();
  }
}
