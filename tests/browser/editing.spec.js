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
  await user.choose("Change the whole board", "Clear");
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
  await expect.poll(() => user.colourAt(1.5, 1.5)).not.toBe(light);
  await user.expectColour(1.5, 1.5, "hedge");
});

test("two pointer events far apart draw an unbroken line, as one step", async ({ user }) => {
  await user.open(drawn("....S/...../E...."));
  await user.drag([0, 0], [4, 2]);
  await user.expectRows("##..S/.###./E..##");
  await user.type("Control+z");
  await user.expectRows("....S/...../E....");
  await user.type("Meta+Shift+z");
  await user.expectRows("##..S/.###./E..##");
});

test("line, rectangle and fill", async ({ user }) => {
  await user.open(drawn("S..../...../...../....E"));
  await user.button("Rectangle").click();
  await user.drag([1, 0], [4, 3], [3, 2]);
  await user.expectRows("S###./.#.#./.###./....E");
  await user.button("Line").click();
  await user.drag([1, 0], [1, 2], [3, 0]);
  await user.expectRows("S..../.#.#./.###./....E");
  await user.button("Fill").click();
  await user.drag([0, 3]);
  await user.expectRows("S####/#####/#####/####E");
});

test("Escape cancels a stroke, and a release outside the window ends one", async ({
  user,
  page,
}) => {
  await user.open(drawn("S../.../..E"));
  await user.press([1, 0], [1, 1]);
  await user.expectColour(1.5, 0.5, "hedge");
  await user.type("Escape");
  await user.moveTo([1, 2]);
  await page.mouse.up();
  await expect(user.button("Undo")).toBeDisabled();

  await user.press([1, 1]);
  await page.mouse.move(-50, (await user.pointOf([1, 1])).y);
  await page.mouse.up();
  await user.moveTo([2, 0]);
  await user.expectRows("S../##./..E");
});

test("draw, shrink from any edge, undo gives the identical board", async ({ user, page }) => {
  await user.open(drawn("..../.S../..E."));
  await user.drag([0, 0], [3, 0]);
  await user.button("Resize").click();
  const side = await user.scale();
  for (const [edge, across, down, rows] of [
    ["left", 1, 0, "###/S../.E."],
    ["top", 0, 1, "S../.E."],
    ["right", -1, 0, "S./.E"],
    ["bottom", 0, 2, "S./.E/../.."],
  ]) {
    const box = await user.button(`Move the ${edge} edge`).boundingBox();
    await user.button(`Move the ${edge} edge`).hover();
    await page.mouse.down();
    await page.mouse.move(
      box.x + box.width / 2 + across * side,
      box.y + box.height / 2 + down * side,
    );
    await page.mouse.up();
    await user.expectRows(rows);
  }
  await user.type("Control+z Control+z Control+z Control+z");
  await user.expectRows("####/.S../..E.");
});

test("undo covers a name, the rules and an import", async ({ user, page }) => {
  await user.open(drawn("S.E"));
  await user.enter("Name", "<b>Mine</b>");
  await expect(page).toHaveTitle("<b>Mine</b> · Cornice");
  await user.button("Curling").click();
  await user.importText("1\n2 1\nSE\n");
  await user.expectCounts("2 2 2");
  await user.button("Undo").click();
  await user.expectCounts("1");
  await user.button("Undo").click();
  await user.expectCounts("3 3 3");
  await user.button("Undo").click();
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("");
});

test("a worker that answers late draws nothing stale", async ({ user, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      if (globalThis.held) globalThis.held.push(() => postMessage.apply(this, args));
      else postMessage.apply(this, args);
    };
  });
  await user.open(drawn("S...E/....."));
  await user.expectColour(3.5, 0.5, "shortest");
  await page.evaluate(() => (globalThis.held = []));
  await user.drag([2, 1]);
  await user.expectCounts("… … …");
  await user.expectColour(3.5, 0.5, "field");
  await user.drag([2, 0]);
  await page.evaluate(() => {
    const [late, ...rest] = globalThis.held.splice(0);
    late();
    globalThis.held.push(...rest);
  });
  await page.waitForTimeout(300);
  await user.expectCounts("… … …");
  await page.evaluate(() => {
    for (const send of globalThis.held) send();
    globalThis.held = undefined;
  });
  await user.expectCounts("– – –");
});
