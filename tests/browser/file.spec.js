import { readFileSync } from "node:fs";
import { expect, test } from "./support.js";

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

test("Help links to the licences of what the page bundles", async ({ user, page }) => {
  await user.open();
  await user.choose("Menu", "Help");
  const opened = page.waitForEvent("popup");
  await page.getByRole("link", { name: "Licences" }).click();
  const text = await (await opened).locator("body").innerText();
  for (const work of ["Cornice", "preact", "idb", "lucide-preact", "comlink", "Emscripten"]) {
    expect(text).toMatch(new RegExp(`^=== .*${work}.* ===\\n\\n\\S`, "m"));
  }
  expect(text).toContain(readFileSync("LICENSE", "utf8").trim());
});
