import { drawn, expect, test } from "./support.js";

test("the keyboard alone draws, and each square and result is announced", async ({
  user,
  page,
}) => {
  await user.open(drawn("S.../..../...E"));
  while (!(await user.canvas.evaluate((canvas) => canvas.matches(":focus"))))
    await user.type("Tab");
  await expect(page.locator(".cursor")).toBeVisible();
  await user.type("ArrowRight Space");
  await expect(page.locator('[aria-live="assertive"]')).toHaveText("1,0: wall");
  await user.type("ArrowDown Shift+ArrowRight");
  await user.expectRows("S#../.##./...E");
  await user.type("l ArrowRight Space ArrowUp Space");
  await user.expectRows("S#.#/.###/...E");
  await user.type("e");
  await user.expectRows("S#.E/.###/....");
  await expect(page.locator('.unseen [aria-live="polite"]')).toContainText("no way to the goal");

  await user.type("c Tab ArrowLeft");
  await user.expectRows(".S#.E/..###/.....");
});

test("menus work from the keyboard, and ? lists the shortcuts", async ({ user }) => {
  await user.open(drawn("S#./..E"));
  await user.button("Change the whole board").press("Enter");
  await expect(user.page.getByRole("menuitem", { name: "Harder" })).toBeFocused();
  await user.type("ArrowDown ArrowDown ArrowDown ArrowDown Enter");
  await user.expectRows(".#S/E..");
  await user.type("?");
  await expect(user.dialog).toContainText("Undo");
  await user.type("Escape");
  await expect(user.button("Change the whole board")).toBeFocused();
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds no violation in the ${colorScheme} theme`, async ({ user, page }) => {
    await page.emulateMedia({ colorScheme });
    await user.open();
    await user.button("Menu").click();
    await user.expectAccessible();
    await user.type("Escape");
    await user.openExamples("POJ 3009");
    for (const mode of ["Learn", "Play", "Code", "Draw"]) {
      await user.mode(mode).click();
      await user.expectAccessible();
    }
    await user.button("Resize").click();
    await user.expectAccessible();
    for (const open of [
      () => user.button("Share").click(),
      () => user.button("Import").click(),
      () => user.type("?"),
    ]) {
      await open();
      await user.dialog.waitFor();
      await user.expectAccessible();
      await user.type("Escape");
    }
  });
}
