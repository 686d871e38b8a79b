import { expect, test } from "@playwright/test";

test("the page's policy stops other scripts and styles, fetches, and pictures from elsewhere", async ({
  page,
}) => {
  await page.goto("./");
  await page.evaluate(() => {
    globalThis.blocked = [];
    addEventListener("securitypolicyviolation", (event) => blocked.push(event.effectiveDirective));
    for (const [tag, textContent] of Object.entries({ script: "ran = 1", style: "* { top: 0 }" })) {
      document.head.append(Object.assign(document.createElement(tag), { textContent }));
    }
    // The same server, by a name that makes it another site.
    new Image().src = location.href.replace("localhost", "127.0.0.1");
    return fetch(location.href).catch(() => {});
  });
  await expect
    .poll(() => page.evaluate(() => blocked.toSorted()))
    .toEqual(["connect-src", "img-src", "script-src-elem", "style-src-elem"]);
});
