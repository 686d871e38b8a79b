import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import {
  cornice,
  drawn,
  expect,
  fragmentOf,
  fragmentToPlay,
  PHONE,
  STATEMENT_MAZE,
  scattered,
  test,
  User,
} from "./support.js";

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

test("the host's parameters reach no link, embed or result", async ({ user, page }) => {
  const address = `./?access_token=SECRET${fragmentToPlay(drawn("SE"))}`;
  const expectClean = async (start) => {
    await expect.poll(() => user.clipboard()).toMatch(start);
    expect(await user.clipboard()).not.toContain("SECRET");
  };
  await user.open(undefined, address);
  await user.type("d");
  await user.button("Copy result").click();
  await expectClean(/\nhttp.*#v/);
  await user.button("Share").click();
  await expectClean(/^http.*#v/);
  await user.button("To embed").click();
  await expectClean(/^<iframe/);
  expect(page.url()).toContain("SECRET");
  await user.open(undefined, address.replace("?", "?embed=1&"));
  await expect(page.getByRole("link")).toHaveAttribute("href", /\/#v/);
});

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

test("Share copies a link to play, or the solution on request, and warns when it is long", async ({
  user,
  page,
}) => {
  await user.open(drawn(STATEMENT_MAZE));
  await user.button("Share").click();
  await expect.poll(() => user.clipboard()).toContain(fragmentToPlay(drawn(STATEMENT_MAZE)));
  await user.button("With the solution").click();
  await expect.poll(() => user.clipboard()).toBe(page.url());
  await expect(user.button("Send…")).toBeHidden();
  await expect(user.dialog).not.toContainText("chat programs");
  await user.button("Close").click();
  await user.open(drawn(scattered(150, 0.4)));
  await user.button("Share").click();
  await expect(user.dialog).toContainText("chat programs");
  await expect(page.getByRole("img", { name: "QR code" })).toBeHidden();
});

test("in Learn the address and a shared link keep the mode", async ({ user, page }) => {
  await user.open(drawn(STATEMENT_MAZE), "./?from=notes&mode=learn");
  await expect(user.mode("Learn")).toHaveAttribute("aria-pressed", "true");
  await user.button("Share").click();
  await expect.poll(() => user.clipboard()).toContain("/?mode=learn");
  await user.button("To play").click();
  await expect.poll(() => user.clipboard()).toContain("/#");
  await user.button("Close").click();
  await user.mode("Draw").click();
  await expect(page).toHaveURL(`./?from=notes${fragmentOf(drawn(STATEMENT_MAZE))}`);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pack goes to the share sheet, and comes back as a secret", async ({ user, page }) => {
    await page.addInitScript(() => (navigator.share = async (sent) => (globalThis.sent = sent)));
    const boards = [drawn("S.E"), drawn("S#E"), drawn("S.##E", "curling", 1)];
    const link = cornice(["convert", "--format", "link", "--pack"], boards.join(""));
    await page.goto(`./${new URL(link).hash}`);
    await user.button("Share").tap();
    await expect(page.getByText("Boards 2 and 3 cannot be won.")).toBeInViewport();
    await expect(page.getByRole("img", { name: "QR code" })).toBeInViewport();
    await user.button("Send…").tap();
    const { url } = await page.evaluate(() => sent);
    expect(cornice(["convert", "--format", "text"], url).match(/^rules:/gm)).toHaveLength(3);
    await user.button("This board").tap();
    await expect(page.getByLabel("Link")).toHaveValue(new URL(fragmentToPlay(boards[0]), url).href);
    await expect(user.dialog).not.toContainText("cannot be won");

    await page.goto("about:blank");
    await page.goto(url);
    await user.button("Share").tap();
    await user.button("With the solution").tap({ force: true });
    await expect(user.dialog).toContainText("only shared to play");
    await expect(page.getByLabel("Link")).toHaveValue(url);
  });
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
  await expect(user.dialog).not.toContainText("opens as a game");
  await user.button("With the solution").click();
  await expect(user.dialog).toContainText("A file opens with its solution shown");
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
