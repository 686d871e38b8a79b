import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { drawn, expect, fragmentOf, STATEMENT_MAZE, scattered, test, User } from "./support.js";

const PLACES = {
  served: "./",
  "under a sub-path": "./some/folder/",
  "from disk": pathToFileURL("dist/index.html").href,
};

for (const [place, address] of Object.entries(PLACES)) {
  test(`${place}: a link opens, and an edit makes a new one`, async ({ user, page, browser }) => {
    await user.open(drawn(STATEMENT_MAZE), address);
    await user.expectCounts("37 5 5");
    const before = page.url();
    await user.drag([3, 1]);
    await user.expectCounts("17 5 5");
    await expect(page).not.toHaveURL(before);

    const fresh = await browser.newContext();
    const friend = new User(await fresh.newPage());
    await friend.page.goto(page.url());
    await friend.expectCounts("17 5 5");
    await fresh.close();
  });
}

test("a link opens in a tab that is already open, and a damaged one loses nothing", async ({
  user,
  page,
}) => {
  await user.open();
  await user.open(drawn("S.E"));
  await user.expectCounts("3 3 3");
  await page.goto(`./${fragmentOf(drawn(STATEMENT_MAZE)).slice(0, -3)}`);
  await expect(page.getByRole("status")).toContainText("This link did not open");
  await expect(page.getByRole("status")).not.toContainText("line 1");
  await user.expectCounts("3 3 3");
  await user.expectRows("S.E");
});

test("Share copies the link, and warns when it is long", async ({ user, page }) => {
  await user.open(drawn(STATEMENT_MAZE));
  await user.button("Share").click();
  await expect.poll(() => user.clipboard()).toBe(page.url());
  await expect(user.dialog).not.toContainText("chat programs");
  await user.button("Close").click();
  await user.open(drawn(scattered(150, 0.4)));
  await user.button("Share").click();
  await expect(user.dialog).toContainText("chat programs");
});

test("a board too large for a link clears the address and is shared as a file", async ({
  user,
  page,
}) => {
  const text = drawn(scattered(500, 0.4));
  await user.open(drawn("S.E"));
  await user.importFile(text);
  await expect(page).toHaveURL("./");
  await user.button("Share").click();
  await expect(user.dialog).toContainText("too large for a link");
  await expect(user.dialog).not.toContainText("challenge");
  const download = page.waitForEvent("download");
  await user.button("Save as a text file").click();
  expect(await readFile(await (await download).path(), "utf8")).toBe(text);
});

test("pasted judge input opens, and a fault in it is named and changes nothing", async ({
  user,
}) => {
  await user.open(drawn("S.E"));
  await user.button("Import").click();
  await user.dialog.getByLabel("Text to import").fill("1\n4 2\nS...\n..E\n");
  await expect(user.dialog.getByRole("alert")).toContainText(/line 4/);
  await user.button("Close").click();
  await user.expectCounts("3 3 3");
  await user.importText("6 1\n1 0 2 1 1 3\n0 0\n");
  await user.expectCounts("4");
});
