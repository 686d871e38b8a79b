import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";

test("the page is one file of at most 350 KB gzipped", () => {
  expect(readdirSync("dist")).toEqual(["index.html"]);
  expect(gzipSync(readFileSync("dist/index.html")).length).toBeLessThanOrEqual(350_000);
});

test("its policy stops other scripts and styles, and every request", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(() => {
    globalThis.blocked = [];
    addEventListener("securitypolicyviolation", (event) => blocked.push(event.effectiveDirective));
    for (const [tag, textContent] of Object.entries({ script: "ran = 1", style: "* { top: 0 }" })) {
      document.head.append(Object.assign(document.createElement(tag), { textContent }));
    }
    new Image().src = location.href;
    return fetch(location.href).catch(() => {});
  });
  await expect
    .poll(() => page.evaluate(() => blocked.toSorted()))
    .toEqual(["connect-src", "img-src", "script-src-elem", "style-src-elem"]);
});
