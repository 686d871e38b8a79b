import { readFileSync } from "node:fs";
import { cornice, drawn, expect, newTab, test, User } from "./support.js";

const RINK = "#..S#./##..../.....E/....../#....#/.#####";
const ARROWS = { W: "ArrowLeft", N: "ArrowUp", E: "ArrowRight", S: "ArrowDown" };

const score = (user) => user.page.getByRole("region", { name: "Score" });
const result = (user) => user.page.getByRole("status", { name: "Result" });
const bar = (user) => user.page.getByRole("region", { name: "Game" });

async function play(user, input) {
  await user.open(input);
  await user.mode("Play").click();
}

/** Plays the native command's route for the puzzle in the address. */
async function win(user) {
  const { moves } = JSON.parse(cornice(["solve", "--json"], user.page.url())).routes.shortest;
  await user.type([...moves].map((move) => ARROWS[move]).join(" "));
  await expect(result(user)).toContainText("On par");
}

test("curling is played to the end by keyboard, and Draw has every block", async ({ user }) => {
  await play(user, drawn(RINK, "curling"));
  await user.type("d");
  await expect(bar(user)).toContainText("block that it touches");
  await user.type("w");
  await expect(bar(user)).toContainText("left the board");
  await user.type("u h");
  await expect(bar(user)).toContainText("Go down. 4 throws to go.");
  await user.type("s ArrowLeft w ArrowRight");
  await expect(result(user)).toContainText("On par, with 1 hint");
  await user.expectAccessible();
  await user.button("Copy result").click();
  await expect
    .poll(() => user.clipboard())
    .toMatch(/^Cornice · Curling: 4 throws, par 4, 1 hint\nhttp/);
  await user.mode("Draw").click();
  await user.expectRows(RINK);
});

test("the eleventh throw does not win, and only a hint says that a game is lost", async ({
  user,
}) => {
  await play(user, drawn("S.##########E", "curling"));
  await user.type("d d d d d d d d d d");
  await expect(bar(user)).toContainText("At 10,0");
  await user.type("d");
  await expect(bar(user)).toContainText("past the limit");
  await user.type("Control+z h");
  await expect(bar(user)).toContainText("no way to win");
  await user.type("r");
  await expect(score(user).locator("dd")).toHaveText(["0", "–", "10"]);
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("swipes win on ice", async ({ user }) => {
    await play(user, drawn("S../.../#E.", "ice"));
    const { x, y } = await user.pointOf([1, 1]);
    for (const [across, down] of [
      [90, 5],
      [5, 90],
      [-90, 0],
    ]) {
      await user.touch(
        [{ x, y }],
        [{ x: x + across / 2, y: y + down / 2 }],
        [{ x: x + across, y: y + down }],
      );
    }
    await expect(result(user)).toContainText("On par, with no hints");
  });

  test("taps win a maze, and the hands' counts follow", async ({ user }) => {
    await play(user, drawn("S.../##.#/##E#"));
    for (const square of [
      [3, 0],
      [2, 0],
      [2, 2],
    ])
      await user.touch([await user.pointOf(square)]);
    await expect(result(user)).toContainText("2 over par");
    await expect(result(user)).toContainText("Left hand: 7 squares. Right hand: 5 squares.");
  });
});

test("a play link shows no route at any moment, also in an open tab", async ({ user, browser }) => {
  await user.open(drawn(RINK, "curling"));
  await user.button("Share").click();
  await expect(user.dialog).toContainText("Copied.");
  const link = await user.clipboard();

  for (const first of ["about:blank", "./"]) {
    const friend = new User(await browser.newPage());
    // On ice, only the numbers of throws are drawn as text.
    await friend.page.addInitScript(() => {
      CanvasRenderingContext2D.prototype.fillText = (text) =>
        (globalThis.numbered ||= /\d/.test(text));
    });
    await friend.page.goto(first);
    if (first === "./") await friend.button("POJ 3083 examples").click();
    await friend.page.evaluate(() => (globalThis.numbered = false));
    await friend.page.goto(link);
    await expect(score(friend).locator("dd")).toHaveText(["0", "4", "10"]);
    expect(await friend.page.evaluate(() => Boolean(globalThis.numbered))).toBe(false);
    await friend.mode("Draw").click();
    expect(await friend.page.evaluate(() => Boolean(globalThis.numbered))).toBe(false);
    await friend.button("Show the solution").click();
    await expect.poll(() => friend.page.evaluate(() => globalThis.numbered)).toBe(true);
  }
});

test("the gallery leads on to the next puzzle, and remembers wins", async ({ user, page }) => {
  await user.open();
  await user.button("Gallery").click();
  await user.expectAccessible();
  await user.dialog.getByRole("listitem").first().click();
  await expect(page).toHaveURL(/#/);
  await win(user);
  const first = await page.title();
  await user.button("Next puzzle").click();
  await expect(page).not.toHaveTitle(first);
  await page.reload();
  await expect(score(user)).toBeVisible();
  await expect(score(await newTab(page.context()))).toBeVisible();
  await user.button("Gallery").click();
  await expect(user.dialog.getByRole("img", { name: "Solved" })).toHaveCount(1);
});

test("the first version's record of wins is read, and a newer one is left intact", async ({
  user,
  page,
}) => {
  const store = (text) =>
    page.evaluate((text) => localStorage.setItem("cornice.solved", text), text);
  await user.open();
  await store(readFileSync("tests/golden/solved1.json", "utf8"));
  await user.button("Gallery").click();
  await expect(user.dialog).toContainText("You have solved 2 of");
  await store('{"version":2}');
  await user.dialog.getByRole("listitem").first().click();
  await expect(page).toHaveURL(/#/);
  await win(user);
  await expect(page.locator(".notice")).toContainText("a newer Cornice");
  expect(await page.evaluate(() => localStorage.getItem("cornice.solved"))).toBe('{"version":2}');
});

test("generating matches the command, is one undo step, and owns up to failure", async ({
  user,
  page,
}) => {
  await user.open(drawn("S.E"));
  await user.button("Generate").click();
  const field = (label) => user.dialog.getByLabel(label);
  await field("Rules").selectOption("curling");
  await user.expectAccessible();
  for (const [label, value] of Object.entries({ Width: "3", Height: "3", Par: "30", Seed: "7" })) {
    await field(label).fill(value);
  }
  await user.type("Enter");
  await expect(user.dialog.locator(".problem")).toContainText(/nearest/);
  await field("Rules").selectOption("ice");
  await expect(user.dialog.locator(".problem")).toHaveCount(0);
  await field("Rules").selectOption("curling");
  for (const [label, value] of Object.entries({ Width: "8", Height: "8", Par: "6" })) {
    await field(label).fill(value);
  }
  await user.type("Enter");
  await user.expectCounts("6");
  const order = "generate --rules curling --size 8x8 --throws 6 --unique --seed 7".split(" ");
  await expect
    .poll(() => cornice(["convert", "--format", "judge"], page.url()))
    .toBe(cornice(order));
  await user.button("Undo").click();
  await user.expectRows("S.E");
});
