// Playwright cannot drive a stock Firefox, so this speaks WebDriver to geckodriver.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { preview } from "vite";
import { expect, onTestFinished, test } from "vitest";

const PREFIX = process.env.FIREFOX_PREFIX;
const PORT = 3011;
const STATEMENT_MAZE = "#v1-L_j_jCCkP2Z5Fy2m9yMyBgAB1e";
const PATIENCE = { timeout: 30_000 };

/** Nothing but the page under test is to be contacted. */
const OFFLINE = {
  "network.proxy.type": 1,
  "network.proxy.http": "localhost",
  "network.proxy.http_port": PORT,
  "network.proxy.ssl": "localhost",
  "network.proxy.ssl_port": PORT,
};

async function send(path, body, method = "POST") {
  const reply = await fetch(`http://127.0.0.1:${PORT}${path}`, {
    method,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = await reply.json();
  if (!reply.ok) throw new Error(value.message);
  return value;
}

async function startFirefox() {
  const driver = spawn(`${PREFIX}/bin/geckodriver`, ["--port", PORT], { stdio: "ignore" });
  onTestFinished(() => driver.kill());
  await expect
    .poll(() => send("/status", undefined, "GET"), PATIENCE)
    .toMatchObject({ ready: true });
  const options = {
    binary: `${PREFIX}/bin/FirefoxApp/firefox`,
    args: ["-headless"],
    prefs: OFFLINE,
  };
  const { sessionId } = await send("/session", {
    capabilities: {
      alwaysMatch: { "moz:firefoxOptions": options, timeouts: { implicit: 30_000 } },
    },
  });
  onTestFinished(() => send(`/session/${sessionId}`, undefined, "DELETE"));
  return (path, ...rest) => send(`/session/${sessionId}/${path}`, ...rest);
}

const PLACES = {
  "from disk": async () => pathToFileURL("dist/index.html").href,
  "under a sub-path": async () => {
    const server = await preview({ base: "/some/folder/" });
    onTestFinished(() => server.close());
    return server.resolvedUrls.local[0];
  },
};

test.for(Object.keys(PLACES))("the page works in Firefox, %s", async (place) => {
  const address = await PLACES[place]();
  const firefox = await startFirefox();
  const find = (xpath) => firefox("element", { using: "xpath", value: xpath });
  const act = async (xpath, action, body = {}) =>
    firefox(`element/${Object.values(await find(xpath))[0]}/${action}`, body);
  const press = (name) => act(`//button[contains(., "${name}")]`, "click");
  const shows = (selector, text) => {
    const script = `return [...document.querySelectorAll("${selector}")].map((it) => it.textContent).join(" ")`;
    return expect
      .poll(() => firefox("execute/sync", { script, args: [] }), PATIENCE)
      .toContain(text);
  };

  await firefox("url", { url: address + STATEMENT_MAZE });
  await shows(".count", "37 5 5");
  writeFileSync("build/firefox.png", await firefox("screenshot", undefined, "GET"), "base64");

  await act("//canvas", "value", { text: "\uE013\uE013 " });
  await shows(".count", "5 5 5");
  expect(await firefox("url", undefined, "GET")).not.toContain(STATEMENT_MAZE);
  await firefox("url", { url: "about:blank" });
  await firefox("url", { url: address });
  await shows(".count", "5 5 5");

  await press("Import");
  await act("//textarea", "value", { text: "6 1\n1 0 2 1 1 3\n0 0" });
  await shows("dialog", "6 × 1");
  await press("Open");
  await press("Play");
  await act("//canvas", "value", { text: "addd" });
  await shows(".win", "On par");
});
