import { drawn, expect, PHONE, test } from "./support.js";

const field = (page, label) => page.getByLabel(label, { exact: true });

test("a typed name and the click on the board after it both count", async ({ user, page }) => {
  await user.open(drawn("S.E"));
  await field(page, "Name").fill("Mine");
  await user.drag([1, 0]);
  await user.expectRows("S#E");
  await expect(page).toHaveTitle(/Mine/);
  await field(page, "Name").pressSequentially("Half ");
  await page.reload();
  await expect(page).toHaveTitle(/Half/);
});

test("what is half typed outlasts Back, Forward and a reload", async ({ user, page }) => {
  await user.open(drawn("SE"));
  await user.open(drawn("S.E"));
  await user.expectRows("S.E");
  await field(page, "Name").fill("Half");
  await page.goBack();
  await user.expectRows("SE");
  await expect(field(page, "Name")).toHaveValue("");
  await page.goForward();
  await expect(page).toHaveTitle(/Half/);

  await field(page, "Width").fill("1");
  await page.reload();
  await expect(field(page, "Width")).toHaveValue("3");
  await user.expectRows("S.E");

  await user.openImport();
  await page.getByLabel("Text to import").fill("S#");
  await page.reload();
  await user.openImport();
  await expect(page.getByLabel("Text to import")).toHaveValue("S#");
});

test("a field keeps Ctrl+Z, lets Ctrl+S through, and forgets on Escape", async ({ user, page }) => {
  await user.open(drawn("S.E"));
  await user.drag([1, 0]);
  await field(page, "Width").press("Control+z");
  await field(page, "Name").fill("Kept");
  const download = page.waitForEvent("download");
  await user.type("Control+s");
  expect((await download).suggestedFilename()).toBe("Kept.txt");
  await field(page, "Name").fill("Dropped");
  await user.type("Escape");
  await expect(field(page, "Name")).toHaveValue("Kept");
  await user.expectRows("S#E");
});

test("arrow keys in Width, down and up again, leave the same board", async ({ user, page }) => {
  await user.open(drawn("S#.#.#/.#.#.E"));
  await field(page, "Width").focus();
  await user.type("ArrowDown ArrowDown ArrowDown");
  await user.expectRows("S#./.#E");
  await user.type("ArrowUp ArrowUp ArrowUp");
  await user.expectRows("S#.#.#/.#.#.E");
});

test("a refusal goes when the value is mended", async ({ user, page }) => {
  await user.open(drawn("S.E"));
  await user.enter("Name", "x".repeat(101));
  await expect(page.getByRole("status")).toContainText("100");
  await user.enter("Name", "x");
  await expect(page.getByRole("status")).toBeEmpty();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a touch or a pinch on the board keeps what was typed", async ({ user, page }) => {
    await user.open(drawn("S...E", "curling"));
    await user.openSettings();
    await field(page, "Throw limit").fill("25");
    await user.touch([await user.pointOf([1, 0])]);
    await field(page, "Width").fill("6");
    const [a, b, c] = await Promise.all([2, 3, 4].map((x) => user.pointOf([x, 0])));
    await user.touch([a], [a, b], [a, c]);
    await user.expectRows("S#..E.");
    await page.reload();
    await expect(field(page, "Throw limit")).toHaveValue("25");
  });
});
