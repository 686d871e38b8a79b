// Playwright cannot drive a stock Firefox or WebKitGTK, so their checks speak WebDriver.
import { spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";

export const PATIENCE = { timeout: 60_000, interval: 200 };

/** A browser, as a person uses it. */
class Visitor {
  constructor(send) {
    this.send = send;
  }

  /** By way of a blank page, so that a change of fragment alone also loads the page afresh. */
  async open(url) {
    await this.send("url", { url: "about:blank" });
    await this.send("url", { url });
  }

  /** A draft is saved within half a second of its last change, and the page shows no sign of it. */
  waitForDrafts() {
    return setTimeout(2000);
  }

  reload() {
    return this.send("refresh", {});
  }

  address() {
    return this.send("url", undefined, "GET");
  }

  /** Runs a function in the page, and waits for what it gives. */
  evaluate(work, ...args) {
    return this.send("execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  async #act(xpath, action, body) {
    const element = await this.send("element", { using: "xpath", value: xpath });
    return this.send(`element/${Object.values(element)[0]}/${action}`, body);
  }

  press(name) {
    const named = `normalize-space(.) = "${name}" or @aria-label = "${name}"`;
    return this.#act(`//button[not(@disabled)][${named}]`, "click", {});
  }

  type(xpath, text) {
    return this.#act(xpath, "value", { text });
  }

  /** The text of all that the selector finds. */
  textOf(selector) {
    const texts = (it) => [...document.querySelectorAll(it)].map((found) => found.textContent);
    return this.evaluate(texts, selector).then((found) => found.join(" "));
  }

  sees(selector, text) {
    return expect.poll(() => this.textOf(selector), PATIENCE).toContain(text);
  }
}

/** Starts a driver that listens on `port`, and a browser. Both end with the test. */
export async function startBrowser([program, ...args], port, capabilities) {
  async function send(path, body, method = "POST") {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const status = () => send("/status", undefined, "GET");

  // In a process group of its own, so that a display and a bus that it starts end with it.
  const driver = spawn(program, args, { stdio: "ignore", detached: true });
  onTestFinished(async () => {
    process.kill(-driver.pid);
    await expect.poll(() => status().catch(() => "ended"), PATIENCE).toBe("ended");
  });
  await expect.poll(status, PATIENCE).toMatchObject({ ready: true });
  const { sessionId } = await send("/session", {
    capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: 30_000 } } },
  });
  onTestFinished(() => send(`/session/${sessionId}`, undefined, "DELETE"));
  return new Visitor((path, ...rest) => send(`/session/${sessionId}/${path}`, ...rest));
}
