import { test as base } from "@playwright/test";
import { startHost } from "./host.js";
import {
  drawn,
  expect,
  fragmentOf,
  fragmentToPlay,
  PHONE,
  STATEMENT_MAZE,
  User,
} from "./support.js";

const test = base.extend({
  // Playwright's way of blocking them throws in a sandbox.
  serviceWorkers: "allow",
  /** Opens an article that holds some HTML, and gives the frame in it. */
  article: async ({ page }, use) => {
    const host = await startHost();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    let count = 0;
    async function open(html) {
      const name = `article${++count}.html`;
      const head = '<!doctype html><meta name="viewport" content="width=device-width">';
      host.files.set(name, `${head}<h1>Notes</h1>${html}<p style="height: 3000px">More`);
      await page.goto(host.address + name);
      return page.frameLocator("iframe");
    }
    const embed = (link, sandbox = "allow-scripts", size = 320) =>
      open(`<iframe sandbox="${sandbox}" width=${size} height=${size} src="./${link}"></iframe>`);
    await use({ open, embed, address: host.address });
    host.stop();
    expect(errors).toEqual([]);
  },
});

const MAZE = drawn(STATEMENT_MAZE);
const scrolled = (page) => page.evaluate(() => scrollY);

async function expectToFit(frame) {
  const board = await frame.locator(".board canvas").first().boundingBox();
  expect(board.height).toBeGreaterThan(150);
  const hidden = await frame.locator("button:visible, a, input").evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { left, right, bottom } = control.getBoundingClientRect();
        return left < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map((control) => control.outerHTML),
  );
  expect(hidden).toEqual([]);
  return { x: board.x + board.width / 2, y: board.y + board.height / 2 };
}

test("Share's snippet embeds the answers, keeps a name as text, and leads to the page", async ({
  page,
  article,
}) => {
  const user = new User(page);
  const name = '"><script>alert(1)</script> & co';
  await user.open(MAZE, article.address);
  await user.enter("Name", name);
  await user.button("Share").click();
  await user.button("To embed").click();
  await user.button("Answers").click();
  await expect(user.dialog).toContainText("Readers see the routes");
  const frame = await article.open(await page.getByLabel("HTML to embed").inputValue());
  await expect(page.locator("iframe")).toHaveAttribute("title", name);
  await expect(page.locator("script")).toHaveCount(0);
  await expect(frame.getByRole("heading")).toHaveText(name);
  await expect(frame.locator(".count")).toHaveText(["37", "5", "5"]);
  const popup = page.waitForEvent("popup");
  await frame.getByRole("link", { name: "Open in Cornice" }).click();
  await expect(new User(await popup).mode("Draw")).toHaveAttribute("aria-pressed", "true");
});

test("with only scripts, at 320 x 320, an embed works and the wheel scrolls on", async ({
  page,
  article,
}) => {
  let frame = await article.embed(`?embed=1${fragmentOf(MAZE)}`);
  await expect(frame.locator(".count")).toHaveText(["37", "5", "5"]);
  const { x, y } = await expectToFit(frame);
  await page.mouse.click(x, y + 70);
  await frame.getByRole("link").click();
  await expect(frame.getByLabel("Copy this address")).toHaveValue(
    article.address + fragmentOf(MAZE),
  );
  await expect(frame.locator(".count")).toHaveText(["37", "5", "5"]);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);

  frame = await article.embed(`?embed=1&mode=learn${fragmentOf(MAZE)}`);
  await expect(frame.getByRole("slider")).toHaveValue("36");
  await frame.getByRole("slider").press("Home");
  await frame.getByRole("button", { name: "Step on" }).click();
  await expect(frame.getByRole("slider")).toHaveValue("1");
  await expectToFit(frame);

  frame = await article.embed(`?embed=1${fragmentOf(MAZE).slice(0, -3)}`);
  await expect(frame.getByRole("alert")).toContainText("This link did not open");
  await expect(frame.locator("canvas")).toHaveCount(0);
});

test("a download that a frame blocks is not reported as saved", async ({ article }) => {
  const frame = await article.embed(fragmentOf(MAZE), "allow-scripts", 700);
  await frame.getByRole("button", { name: "Menu", exact: true }).click();
  await frame.getByRole("menuitem", { name: "Export" }).click();
  await frame.getByRole("button", { name: "PNG" }).click();
  await expect(frame.getByRole("dialog")).toContainText("may block downloads");
  await expect(frame.locator("dialog .done")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger scrolls past a game until it is tapped, and nothing is stored", async ({
    page,
    article,
  }) => {
    const user = new User(page);
    const swipe = ({ x, y }, down) =>
      user.touch(...[0, 1, 2, 3].map((n) => [{ x, y: y + n * down }]));
    const link = `?embed=1${fragmentToPlay(drawn("E/./S", "ice"))}`;
    const frame = await article.embed(link, "allow-scripts allow-same-origin");
    await expect(frame.getByRole("button", { name: "Tap to play" })).toBeVisible();
    const middle = await expectToFit(frame);
    for (const _ of ["once", "twice"]) await page.touchscreen.tap(middle.x, middle.y - 60);
    await expect(frame.getByRole("button", { name: "Undo" })).toBeDisabled();
    await swipe(middle, -20);
    await expect(frame.getByRole("button", { name: "Copy result" })).toBeVisible();
    await expectToFit(frame);
    expect(await scrolled(page)).toBe(0);
    const stored = async () => [
      localStorage.length,
      sessionStorage.length,
      await indexedDB.databases(),
    ];
    expect(await page.evaluate(stored)).toEqual([0, 0, []]);

    for (const passed of [link, `?embed=1${fragmentOf(MAZE)}`]) {
      const other = await article.embed(passed);
      await expect(other.getByRole("link")).toBeVisible();
      await swipe(middle, -30);
      await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    }
  });
});
