// From asking for the page to its first answer, on a slow phone, beside release 0.2.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.js";

const RELEASE = { commit: "b03d2d6", folder: "build/release-0.2" };
const PHONE = { viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true };
const SLOWDOWN = 4;
const BYTES_A_SECOND = 10e6 / 8;
const ROUNDS = 9;

/** Builds it the first time, from the repository's history. */
function releasedPage() {
  const page = `${RELEASE.folder}/dist/index.html`;
  if (existsSync(page)) return page;
  mkdirSync(RELEASE.folder, { recursive: true });
  const run = (command, cwd) => execSync(command, { cwd, stdio: ["ignore", 2, 2] });
  run(`git archive ${RELEASE.commit} | tar -x -C ${RELEASE.folder}`);
  run("npm ci --ignore-scripts --no-audit --no-fund", RELEASE.folder);
  run("emcmake cmake --preset wasm && cmake --build --preset wasm", RELEASE.folder);
  run("npx vite build", RELEASE.folder);
  return page;
}

/** Runs in the page. The time is taken once the frame that shows the answer is painted. */
function watchForAnswer() {
  globalThis.answered = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      const count = document.querySelector('[data-route="shortest"] .count')?.textContent;
      if (!/\d/.test(count)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
}

/** A first visit: nothing is cached or stored. */
async function timeToAnswer(browser, address) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.addInitScript(watchForAnswer);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 0,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await page.goto(address, { waitUntil: "commit" });
  const time = await page.evaluate(() => globalThis.answered);
  await page.close();
  return time;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function measureStartup() {
  const pages = {
    "/ours/": gzipSync(readFileSync("dist/index.html")),
    "/peer/": gzipSync(readFileSync(releasedPage())),
  };
  const server = createServer(({ url }, response) => {
    if (!pages[url]) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": "text/html", "content-encoding": "gzip" });
    response.end(pages[url]);
  });
  await new Promise((resolve) => server.listen(0, "localhost", resolve));
  const host = `http://localhost:${server.address().port}`;
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const times = { ours: [], peer: [] };
    // In turn, so that whatever else the machine does slows both.
    for (let round = 0; round < ROUNDS; round++) {
      for (const side in times) times[side].push(await timeToAnswer(browser, `${host}/${side}/`));
    }
    const [ours, peer] = [median(times.ours), median(times.peer)];
    const size = `${Math.round(pages["/ours/"].length / 1000)} KB`;
    const share = `${(ours / peer).toFixed(2)} of release 0.2's time`;
    return [{ work: `first answer on a slow phone (${size}, ${share})`, ours, peer }];
  } finally {
    await browser.close();
    server.close();
  }
}
