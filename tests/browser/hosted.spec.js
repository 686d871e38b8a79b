import { test as base } from "@playwright/test";
import { startHost } from "./host.js";
import { drawn, expect, newTab, STATEMENT_MAZE, User } from "./support.js";

const test = base.extend({
  serviceWorkers: "allow",
  host: async ({ baseURL: _ }, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
});

const releaseOf = (page) => page.locator('meta[name="release"]').getAttribute("content");

test("a hosted page can be installed, takes a release with its work, and opens offline", async ({
  page,
  host,
}) => {
  const user = new User(page);
  host.files.set("notes.html", "Other pages of the site");
  await user.open(drawn(STATEMENT_MAZE), host.address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Cornice", startUrl: host.address });
  for (const { url, sizes } of manifest.icons) {
    const png = await (await page.request.get(url)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  expect(manifest.icons).toHaveLength(2);

  await user.drag([3, 1]);
  await user.expectCounts("17 5 5");
  await expect(user.button("Reload")).toBeHidden();
  await page.evaluate(() => caches.open("something else"));
  const old = await releaseOf(page);
  for (const name of ["index.html", "cornice-worker.js"]) {
    host.files.set(name, String(host.files.get(name)).replace(old, "next"));
  }
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await expect(user.button("Reload")).toBeVisible();
  expect(await releaseOf(page)).toBe(old);
  await user.button("Reload").click();
  await expect.poll(() => releaseOf(page).catch(() => old)).toBe("next");
  await user.expectCounts("17 5 5");
  expect(await page.evaluate(() => caches.has("something else"))).toBe(true);
  await page.goto(`${host.address}notes.html`);
  await expect(page.locator("body")).toHaveText("Other pages of the site");

  host.stop();
  await user.open(undefined, host.address);
  expect(await releaseOf(page)).toBe("next");
  await user.expectCounts("17 5 5");
  await user.button("Undo").click();
  await user.expectCounts("37 5 5");
  await user.open(drawn("S.E"), `${host.address}index.html?mode=learn`);
  await expect(user.mode("Learn")).toHaveAttribute("aria-pressed", "true");
});

test("a new visit gets a changed page, but a maintenance page replaces nothing", async ({
  page,
  context,
  host,
}) => {
  await new User(page).open(undefined, host.address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const old = await releaseOf(page);
  host.files.set("index.html", String(host.files.get("index.html")).replace(old, "next"));
  const visit = async (address) => releaseOf((await newTab(context, address)).page);
  expect(await visit(host.address)).toBe("next");

  const script = async (content) => {
    host.files.set("compiler/runnerWorker.js", content);
    return (await page.goto(`${host.address}compiler/runnerWorker.js`)).text();
  };
  expect(await script("// good")).toBe("// good");
  expect(await script("<h1>Back soon</h1>")).toBe("// good");
  host.files.set("index.html", "<h1>Back soon</h1>");
  expect(await visit(host.address)).toBe("next");
  host.stop();
  expect(await visit(host.address)).toBe("next");
  expect(await visit(host.address.slice(0, -1))).toBe("next");
});

test("index.html works with nothing beside it, and has what a link preview needs", async ({
  page,
  host,
}) => {
  const html = String(host.files.get("index.html"));
  host.files.clear();
  host.files.set("index.html", html);
  const user = new User(page);
  await user.open(drawn("S.E"), host.address);
  await user.expectCounts("3 3 3");
  await expect(page.locator(".notice")).toHaveCount(0);
  // A preview runs no script, and reads only the start of a page.
  for (const tag of ["og:title", "og:description"]) {
    expect(html.slice(0, 4096)).toMatch(new RegExp(`property="${tag}"\\s+content="[^"]{20,}"`));
  }
});
