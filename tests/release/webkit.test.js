// WebKitGTK is the nearest to Safari that runs on Linux. Its automated sessions are private ones.
import { globSync } from "node:fs";
import { test } from "vitest";
import { JOBS, servedPage } from "./jobs.js";
import { startBrowser } from "./webdriver.js";

const PORT = 3012;

function startWebKit() {
  const [binary] = globSync("/usr/lib/*/webkit2gtk-*/MiniBrowser");
  const driver = ["WebKitWebDriver", `--port=${PORT}`];
  const surroundings = ["xvfb-run", "--auto-servernum", "dbus-run-session", "--"];
  return startBrowser(
    ["env", "WEBKIT_DISABLE_COMPOSITING_MODE=1", ...surroundings, ...driver],
    PORT,
    {
      "webkitgtk:browserOptions": { binary, args: ["--automation", "--geometry=1200x900"] },
    },
  );
}

test.for(Object.keys(JOBS))("in WebKit, %s", async (job) => {
  await JOBS[job](await startWebKit(), await servedPage());
});
