import { drawn, expect, fragmentToPlay, newTab, scattered, test } from "./support.js";

const ROOM = drawn("S...E/.....");
const score = (user) => user.page.getByRole("region", { name: "Score" }).locator("dd");

test("Undo and Redo work after an instant reload, in the mode that was on", async ({
  user,
  page,
}) => {
  await user.open(ROOM);
  await user.drag([1, 0]);
  await user.drag([2, 1]);
  await user.type("Control+z Control+z");
  await page.reload();
  await user.button("Redo").dblclick();
  await user.expectRows("S#..E/..#..");
  await user.choose("Change the whole board", "Clear");
  await user.mode("Learn").click();
  await page.reload();
  await expect(user.mode("Learn")).toHaveAttribute("aria-pressed", "true");
  await user.mode("Draw").click();
  await user.button("Undo").click();
  await user.expectRows("S#..E/..#..");
});

test("a game outlasts a reload, a restart, its tab and Recent", async ({ user, page, context }) => {
  await user.open(undefined, `./${fragmentToPlay(ROOM)}`);
  await user.type("d a d h");
  await expect(page.getByText("Go right")).toBeVisible();
  await user.type("r");
  await page.reload();
  await expect(score(user)).toHaveText(["1", "5"]);
  await user.type("u");
  await expect(score(user)).toHaveText(["4", "5"]);
  await page.reload();
  await page.close();

  const later = await newTab(context);
  await expect(score(later)).toHaveText(["4", "5"]);
  await expect(later.button("Import")).toHaveCount(0);
  await later.choose("Menu", "New board");
  await later.choose("Menu", "Recent");
  await later.dialog.getByRole("button", { name: "5 × 2" }).click();
  await later.mode("Learn").click();
  await later.button("Keep playing").click();
  await later.type("d d d");
  await expect(later.page.getByText("2 over par, with 1 hint")).toBeVisible();
  await later.mode("Draw").click();
  await later.expectCounts("5 7 5");
});

test("a large maze outlasts a second tab's Clear, and Back from a link", async ({
  user,
  page,
  context,
}) => {
  await user.open();
  await user.importFile(drawn(scattered(1024, 0.3)));
  await expect(user.results.locator(".count").last()).toHaveText(/\d/);
  const counts = await user.results.locator(".count").allTextContents();
  const second = await newTab(context);
  await second.expectCounts(counts.join(" "));
  await second.choose("Change the whole board", "Clear");
  await second.choose("Menu", "Recent");
  await expect(second.dialog.getByRole("listitem")).toHaveCount(2);

  await page.reload();
  await user.expectCounts(counts.join(" "));
  await user.open(drawn("S.E"));
  await user.expectCounts("3 3 3");
  await page.goBack();
  await user.expectCounts(counts.join(" "));
  await page.goForward();
  await user.expectCounts("3 3 3");
});

test("Back returns from a game in the gallery to the drawing, with its history", async ({
  user,
  page,
}) => {
  await user.open(ROOM);
  await user.drag([1, 0]);
  await user.button("Gallery").click();
  await user.dialog.getByRole("listitem").first().click();
  await score(user).first().waitFor();
  await page.goBack();
  await user.button("Undo").click();
  await user.expectRows("S...E/.....");
});

test("the address catches up after the browser has refused to change it", async ({
  user,
  page,
}) => {
  await user.open(ROOM);
  await page.evaluate(() => {
    history.replaceState = () => {
      delete history.replaceState;
      throw new DOMException("", "SecurityError");
    };
  });
  await user.drag([1, 0]);
  await user.expectRows("S#..E/.....");
});

test("a new board has its own zoom and limit, and each rule set its own hidden routes", async ({
  user,
  page,
}) => {
  await user.open();
  await page.getByLabel("Show: Shortest").uncheck();
  await user.choose("Menu", "New board");
  await user.button("Curling").click();
  await expect(page.getByLabel("Show: Fewest throws")).toBeChecked();
  const fitted = await user.scale();
  await user.enter("Throw limit", 25);
  await user.button("Zoom in").click();
  await user.choose("Menu", "New board");
  await expect(page.getByLabel("Throw limit")).toHaveValue("10");
  expect(await user.scale()).toBe(fitted);
});

test("Back closes a dialog, which was about the boards that it leaves", async ({ user, page }) => {
  await user.open(ROOM);
  await user.open(drawn("S.E"));
  await user.button("Generate").click();
  await page.goBack();
  await expect(user.dialog).toBeHidden();
  await user.expectRows("S...E/.....");
});
