import { drawn, expect, scattered, test } from "./support.js";

const BOARD = drawn(scattered(30, 0.2));

test("the wheel zooms about the pointer, a trackpad pans, and Fit returns", async ({
  user,
  page,
}) => {
  await user.open(BOARD);
  const fitted = await user.scale();
  const point = await user.pointOf([7, 9]);
  await user.moveTo([7, 9]);
  await expect(page.locator(".coordinates")).toHaveText("7,9");
  await page.mouse.wheel(0, -120);
  await expect.poll(() => user.scale()).toBeGreaterThan(fitted);
  expect(Math.abs((await user.pointOf([7, 9])).x - point.x)).toBeLessThan(1);

  await page.waitForTimeout(400);
  await page.mouse.wheel(20, 10);
  await expect.poll(async () => (await user.pointOf([7, 9])).x).toBeLessThan(point.x - 18);
  await user.button("Fit").click();
  expect(await user.pointOf([7, 9])).toEqual(point);
});

test("keys zoom and pan", async ({ user }) => {
  await user.open(BOARD);
  const fitted = await user.scale();
  await user.canvas.focus();
  await user.type("+");
  expect(await user.scale()).toBeCloseTo(fitted * 1.5);
  const { y } = await user.pointOf([0, 0]);
  await user.type("Control+ArrowDown");
  expect((await user.pointOf([0, 0])).y).toBeLessThan(y);
  await user.type("0");
  expect(await user.scale()).toBe(fitted);
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a pinch zooms, and changes neither the board nor the history", async ({ user, page }) => {
    await user.open(BOARD);
    const [address, fitted] = [page.url(), await user.scale()];
    const [a, b, c, d] = await Promise.all([12, 10, 16, 22].map((x) => user.pointOf([x, 15])));
    await user.touch([a], [b], [b, c], [b, d]);
    expect(await user.scale()).toBeCloseTo(fitted * 2, 0);
    await expect(user.button("Undo")).toBeDisabled();
    expect(page.url()).toBe(address);
  });

  test("one finger draws", async ({ user }) => {
    await user.open(drawn("S.../...E"));
    await user.touch([await user.pointOf([1, 0])], [await user.pointOf([3, 0])]);
    await user.expectRows("S###/...E");
  });

  test("every button suits a finger", async ({ user, page }) => {
    await user.open();
    for (const button of await page.getByRole("button").all()) {
      const { width, height } = await button.boundingBox();
      expect(Math.min(width, height), await button.ariaSnapshot()).toBeGreaterThanOrEqual(44);
    }
  });
});
