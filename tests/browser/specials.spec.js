import { readFile } from "node:fs/promises";
import { cornice, expect, fragmentOf, fragmentToPlay, PHONE, test } from "./support.js";

const board = (rows, rules = "terrain", ...fields) => {
  const lines = rows.split("/");
  const size = `size: ${lines[0].length}x${lines.length}`;
  return ["cornice 3", `rules: ${rules}`, size, ...fields, ...lines, ""].join("\n");
};
const inAddress = (page) => cornice(["convert", "--format", "text"], page.url());
const expectBoard = (page, rows) =>
  expect.poll(() => inAddress(page)).toContain(`\n${rows.replaceAll("/", "\n")}`);
const score = (page) => page.getByRole("region", { name: "Score" });

test("special squares are drawn, turned, kept under other rules, and undone after a reload", async ({
  user,
  page,
}) => {
  await user.open(board("S...E/....."));
  await user.button("Rough ground").click();
  await user.button("Rough ground 9").click();
  await user.drag([1, 0], [3, 0]);
  await user.expectCounts("6");
  await user.type("k v v");
  await user.drag([2, 1]);
  await user.button("Portal").click();
  await user.drag([0, 1], [4, 1]);
  await expectBoard(page, "S999E/W.>.W");
  await user.expectCounts("2");
  await user.expectAccessible();

  await user.choose("Change the whole board", "Rotate");
  await user.button("Maze").click();
  await expect(page.getByRole("region", { name: "Palette" })).toHaveCount(0);
  await expectBoard(page, "WS/.9/v9/.9/WE");
  await page.reload();
  await user.canvas.waitFor();
  await user.type("Control+z Control+z Control+z");
  await expectBoard(page, "S999E/..>..");
});

test("a note and diagonals reach the player, also in a file", async ({ user, page }) => {
  await user.open(board("S../.a./.AE"));
  await user.button("King").click();
  await user.enter("Note", "Go <straight>");
  await user.button("Share").click();
  const download = page.waitForEvent("download");
  await user.button("Save as a text file").click();
  await user.button("Close").click();
  await user.importFile(await readFile(await (await download).path()));
  await expect(page.getByText("Go <straight>")).toBeVisible();
  await expect(score(page)).toContainText("Key a: not taken yet");
  await user.type("h");
  await expect(page.getByText("Go down and right.")).toBeVisible();
  await user.type("c");
  await expect(score(page)).toContainText("Key a: held");
  await user.button("Rules of this board").click();
  await expect(user.dialog.getByRole("listitem")).toHaveCount(2);
});

test("the task on special ice names the gems, and not only rocks", async ({ user, page }) => {
  await user.open(undefined, `./${fragmentToPlay(board("S2*E", "ice"))}`);
  await expect(page.locator(".task")).toHaveText(/fewest slides\. Take every gem first\.$/);
});

test("the author sees where a player gets stuck", async ({ user, page }) => {
  await user.open(board("S.E/v##/.##"));
  await page.getByLabel("Show where a player gets stuck").check();
  await expect(page.getByText("on 2 marked squares")).toBeVisible();
});

test("a gem past the limit is refused, with the reason", async ({ user, page }) => {
  const rows = [`S${"*".repeat(12).padEnd(62, ".")}E`, ...Array(63).fill(".".repeat(64))];
  await user.open(undefined, `./${fragmentOf(board(rows.join("/")))}`);
  await user.button("Gem").click();
  await user.drag([5, 5]);
  await expect(page.locator(".notice")).toContainText(/would make 13 .* holds 12/);
  expect(inAddress(page).match(/\*/g)).toHaveLength(12);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap and a swipe go diagonally, and a tap stops past a portal", async ({ user, page }) => {
    await user.open(
      undefined,
      `./${fragmentToPlay(board("S...../....../....W./....../W....E", "terrain", "diagonals: octile"))}`,
    );
    await user.touch([await user.pointOf([1, 1])]);
    await expect(score(page).locator("dd").first()).toHaveText("14");
    await user.touch([await user.pointOf([1, 1])], [await user.pointOf([2, 2])]);
    await expect(score(page).locator("dd").first()).toHaveText("28");
    await user.touch([await user.pointOf([5, 2])]);
    await expect(page.getByText("At 0,4.")).toBeAttached();
  });
});
