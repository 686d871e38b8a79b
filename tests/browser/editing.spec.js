import { drawn, expect, test } from "./support.js";

test("a click toggles a wall, and a drag paints round the start and the goal", async ({ user }) => {
  await user.open(drawn(".S.E./....."));
  await user.drag([2, 1]);
  await user.expectRows(".S.E./..#..");
  await user.drag([2, 1]);
  await user.drag([0, 0], [4, 0]);
  await user.expectRows("#S#E#/.....");
});

test("the start can be dragged, but not into a wall, onto the goal or off the board", async ({
  user,
}) => {
  await user.open(drawn("S.#E/...."));
  await user.drag([0, 0], [1, 0], [2, 0], [3, 0]);
  await user.expectRows(".S#E/....");
  await user.drag([3, 0], [5, 2]);
  await user.expectRows(".S#./...E");
});

test("resizing and clearing keep the start and the goal", async ({ user, page }) => {
  await user.open(drawn("S#../.#../...E"));
  await user.enter("Width", 2);
  await user.expectRows("S#/.#/.E");
  await user.enter("Height", 5000);
  await expect(page.getByRole("status")).toContainText("from 1 to 4,096");
  await user.button("Clear").click();
  await user.expectRows("S./../.E");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true });

  test("a tap draws, the canvas is sharp, and nothing scrolls sideways", async ({ user, page }) => {
    await user.open(drawn("S../..E"));
    const { x, y } = await user.pointOf([1, 0]);
    await page.touchscreen.tap(x, y);
    await user.expectRows("S#./..E");
    expect(await user.canvas.evaluate((canvas) => canvas.width)).toBe(3 * 390);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

test("the board follows the colour scheme", async ({ user, page }) => {
  await user.open(drawn("S.E/###"));
  await user.expectColour(1.5, 1.5, "hedge");
  const light = await user.colourAt(1.5, 1.5);
  await page.emulateMedia({ colorScheme: "dark" });
  await user.expectColour(1.5, 1.5, "hedge");
  expect(await user.colourAt(1.5, 1.5)).not.toBe(light);
});
