import { readFile } from "node:fs/promises";
import {
  cornice,
  deepRink,
  drawn,
  expect,
  fragmentOf,
  fragmentToPlay,
  PHONE,
  STATEMENT_MAZE,
  scattered,
  test,
} from "./support.js";

const result = (page) => page.getByRole("status", { name: "Result" });

test("a won daily, and an open Gallery, notice the next day", async ({ user, page }) => {
  const sleepUntil = async (time) => {
    await page.clock.setFixedTime(time);
    await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  };
  await page.clock.setFixedTime("2027-03-01T12:00");
  await user.open();
  await user.button("Gallery").click();
  await sleepUntil("2027-03-02T12:00");
  await user.dialog.getByRole("button", { name: /Daily puzzle.*Mar 2/ }).click();
  await expect(page).toHaveURL(/#v/);
  await expect(page).toHaveTitle(/Mar 2/);
  const moves = JSON.parse(cornice(["solve", "--json"], page.url()).split("\n")[0]);
  await user.type(
    [...JSON.stringify(moves).match(/"shortest".*?"moves":"(\w+)"/)[1]]
      .map((move) => ({ W: "a", N: "w", E: "d", S: "s" })[move])
      .join(" "),
  );
  await expect(result(page)).toContainText("A streak of 1 day. A new puzzle comes tomorrow.");
  await sleepUntil("2027-03-03T12:00");
  await expect(result(page)).toContainText("Today's puzzle is waiting");
  await user.button("Next").click();
  await expect(page).toHaveTitle(/Mar 3/);
});

test("a look at the solution is forgiven on playing again", async ({ user, page }) => {
  await user.open(undefined, `./${fragmentToPlay(drawn("SE"))}`);
  await user.mode("Draw").click();
  await user.button("Show the solution").click();
  await user.mode("Play").click();
  await user.type("d");
  await expect(result(page)).toContainText("a look at the solution");
  await user.type("r d");
  await expect(result(page).getByLabel("3 stars")).toBeVisible();
});

test("a level that cannot be won says so", async ({ user, page }) => {
  await user.open(undefined, `./${fragmentToPlay(drawn("S#E"))}`);
  await expect(page.getByText("This level cannot be won.")).toBeVisible();
});

test("a new name keeps the search, and so does a tool that changes nothing", async ({
  user,
  page,
}) => {
  await user.open(drawn(deepRink(), "curling", 0));
  await user.button("Cancel").click();
  const stopped = await page.locator(".search p").textContent();
  await user.enter("Name", "Deep");
  await expect(page).toHaveTitle(/Deep/);
  await expect(page.locator(".search p")).toHaveText(stopped);

  await user.open(drawn("S.E"));
  await user.choose("Change the whole board", "Harder");
  await expect(page.locator(".search p.hint")).toHaveText(/^No.*\. .*shortest route/i);
});

test("a step link keeps its place through Import, and Export gives that step", async ({
  user,
  page,
}) => {
  await user.open();
  await user.importText(
    `http://a/?mode=learn&view=compare&step=9${fragmentOf(drawn(STATEMENT_MAZE))}`,
  );
  await expect(page).toHaveURL(/view=compare&step=9#/);
  await user.choose("Menu", "Export");
  await expect(user.dialog).toContainText("Step 9 is drawn");
  const download = page.waitForEvent("download");
  await user.button("PNG").click();
  const png = await readFile(await (await download).path());
  expect(png.readUInt32BE(16)).toBe(2 * png.readUInt32BE(20));
});

test("routes stay switched off through a reload and a link", async ({ user, page }) => {
  await user.open(drawn(STATEMENT_MAZE));
  await page.getByLabel("Show: Shortest").uncheck();
  await page.reload();
  await expect(page.getByLabel("Show: Shortest")).not.toBeChecked();
  await user.button("Share").click();
  await user.button("With the solution").click();
  await expect.poll(() => user.clipboard()).toContain("/?hide=shortest#");
});

test("the picture lets go of a frontier entry when the steps go on", async ({ user, page }) => {
  await user.open(drawn(STATEMENT_MAZE), "./?mode=learn&view=search&step=9");
  await page.locator(".frontier li button").first().click();
  await expect(page.locator('.frontier [aria-current="true"]')).toHaveCount(1);
  await user.type(".");
  await expect(page.locator('.frontier [aria-current="true"]')).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the goal's flag keeps clear of the zoom buttons, which stay", async ({ user, page }) => {
    const rows = scattered(61, 0).split("/").reverse().join("/");
    await user.open(undefined, `./${fragmentToPlay(drawn(rows))}`);
    const [flag, zoom] = await Promise.all(
      [".to-goal", ".zoom"].map((part) => page.locator(part).boundingBox()),
    );
    expect(flag.y >= zoom.y + zoom.height || flag.x + flag.width <= zoom.x).toBe(true);
    await user.type("0");
    await expect(user.button("Zoom in")).toBeVisible();
  });

  test("a result can be copied by hand", async ({ user, page }) => {
    await page.addInitScript(
      () => (navigator.clipboard.writeText = () => Promise.reject(new Error())),
    );
    await user.open(undefined, `./${fragmentToPlay(drawn("SE"))}`);
    await user.type("d");
    await user.button("Copy result").click();
    await expect(user.dialog.getByRole("textbox")).toHaveValue(/★★★.*\nhttp/);
  });
});
