import { readFile } from "node:fs/promises";
import { drawn, expect, fragmentOf, STATEMENT_MAZE, scattered, test } from "./support.js";

const ROUTE_COLOURS = ["left", "right", "throw"];

async function saved(user, button) {
  const download = user.page.waitForEvent("download");
  await user.button(button).click();
  return (await readFile(await (await download).path())).toString("base64");
}

/** Runs in the page. For each picture, how many pixels have each of those colours. */
async function pixelCounts({ pictures, colours }) {
  const counts = [];
  for (const src of pictures) {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const pixels = new DataView(context.getImageData(0, 0, image.width, image.height).data.buffer);
    const style = getComputedStyle(document.body);
    const wanted = colours.map((name) =>
      Number(style.getPropertyValue(`--${name}`).replace("#", "0x")),
    );
    const count = Object.fromEntries(colours.map((name) => [name, 0]));
    for (let at = 0; at < pixels.byteLength; at += 4) {
      const found = wanted.indexOf(pixels.getUint32(at) >>> 8);
      if (found >= 0) count[colours[found]]++;
    }
    counts.push(count);
  }
  return counts;
}

/** Runs in the page. The picture on each printed page. */
function printed() {
  dispatchEvent(new Event("beforeprint"));
  const pages = [...document.querySelectorAll(".paper canvas")].map((it) => it.toDataURL());
  dispatchEvent(new Event("afterprint"));
  return pages;
}

/** With the dialog open: the pixels of each colour in the SVG, the PNG and the last printed page. */
async function pixelsExported(user, colours) {
  const pages = await user.page.evaluate(printed);
  const pictures = [
    `data:image/svg+xml;base64,${await saved(user, "SVG")}`,
    `data:image/png;base64,${await saved(user, "PNG")}`,
    pages.at(-1),
  ];
  const counts = await user.page.evaluate(pixelCounts, { pictures, colours });
  return { pages: pages.length, counts };
}

async function exported(user) {
  const { pages, counts } = await pixelsExported(user, ROUTE_COLOURS);
  const shown = counts.map((count) => ROUTE_COLOURS.filter((name) => count[name] > 0).join());
  return { pages, shown };
}

const inEachFormat = (colours) => [colours, colours, colours];

test("every format leaves out an unticked route, and Export says so", async ({ user, page }) => {
  await user.open(drawn(STATEMENT_MAZE));
  await user.expectCounts("37 5 5");
  await page.getByLabel("Show: Left hand").uncheck();
  await user.choose("Menu", "Export");
  await expect(user.dialog).toContainText("Routes drawn: Right hand and Shortest.");
  expect(await exported(user)).toEqual({ pages: 2, shown: ["right", "right", ""] });
  await page.getByLabel("Both hands on paper").check();
  expect(await exported(user)).toEqual({ pages: 2, shown: inEachFormat("right") });

  await page.getByLabel("With the routes").uncheck();
  await expect(user.dialog).not.toContainText("solution");
  expect(await exported(user)).toEqual({ pages: 1, shown: inEachFormat("") });
});

test("on paper a maze is thin black lines, in every format", async ({ user, page }) => {
  await user.open(drawn(STATEMENT_MAZE));
  await user.expectCounts("37 5 5");
  await user.choose("Menu", "Export");
  await page.getByLabel("SVG and PNG as on paper").check();
  const { counts } = await pixelsExported(user, ["print", "paper", "hedge", "wave", "left"]);
  for (const { print, paper, hedge, wave, left } of counts) {
    expect([hedge, left]).toEqual([0, 0]);
    expect(Math.min(print, wave)).toBeGreaterThan(500);
    expect(paper).toBeGreaterThan(1.5 * print);
  }
});

test("every format draws a route over the limit once it is shown", async ({ user, page }) => {
  await user.open(drawn("#.S##E", "curling", 3));
  await user.button("Show it").waitFor();
  await user.choose("Menu", "Export");
  await expect(user.dialog).toContainText("There is no route to draw.");
  const without = await pixelsExported(user, ["throw"]);

  await page.keyboard.press("Escape");
  await user.button("Show it").click();
  await user.choose("Menu", "Export");
  await expect(user.dialog).toContainText("Fewest throws, over the limit");
  const { counts } = await pixelsExported(user, ["throw"]);
  const arrows = counts.map((count, format) => count.throw > without.counts[format].throw + 100);
  expect(arrows).toEqual(inEachFormat(true));
});

test("in Play no format draws a route, and none is promised", async ({ user }) => {
  await user.open(drawn(STATEMENT_MAZE));
  await user.expectCounts("37 5 5");
  await user.mode("Play").click();
  await user.choose("Menu", "Export");
  await expect(user.dialog).toContainText("only the puzzle is drawn");
  await expect(user.dialog).not.toContainText("solution");
  expect(await exported(user)).toEqual({ pages: 1, shown: inEachFormat("") });
});

test("ice has a rim and rocks in either theme, and curling has blocks", async ({ user, page }) => {
  await user.open(drawn("S..../..#../....E", "ice"));
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await user.pointOf([0, 0]);
    await user.expectColour(2.5, 1.7, "rock");
    await user.expectColour(1.5, 3, "rim");
  }
  await page.goto(`./${fragmentOf(drawn("S...E/..#../.....", "curling"))}`);
  await user.expectColour(2.5, 1.7, "block");
  await user.expectColour(1.5, 2.9, "ice");
});

test("a large board is drawn without reading from a canvas", async ({ user, page }) => {
  await page.addInitScript(() => {
    OffscreenCanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) =>
      new ImageData(new Uint8ClampedArray(4 * width * height).fill(200), width);
  });
  await user.open(drawn(scattered(200, 0)));
  await user.expectColour(100.5, 70.5, "field");
});
