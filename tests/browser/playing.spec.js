import { readFileSync } from "node:fs";
import {
  cornice,
  deepRink,
  drawn,
  expect,
  fragmentToPlay,
  newTab,
  PHONE,
  test,
  User,
} from "./support.js";

const RINK = "#..S#./##..../.....E/....../#....#/.#####";
const ARROWS = { W: "ArrowLeft", N: "ArrowUp", E: "ArrowRight", S: "ArrowDown" };

const score = (user) => user.page.getByRole("region", { name: "Score" });
const result = (user) => user.page.getByRole("status", { name: "Result" });
const bar = (user) => user.page.getByRole("region", { name: "Game" });

async function play(user, input) {
  await user.open(input);
  await user.mode("Play").click();
}

const routesOf = (input) =>
  cornice(["solve", "--json"], input)
    .split("\n")
    .map((line) => JSON.parse(line).routes.shortest.moves);

async function swipe(user, move) {
  const [across, down] = { W: [-40, 3], N: [3, -40], E: [40, 3], S: [3, 40] }[move];
  await user.touch(...[0, 1, 2].map((part) => [{ x: 190 + part * across, y: 240 + part * down }]));
}

async function win(user, moves) {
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
    .toMatch(/^Cornice · Curling ★★☆ 4 throws, par 4, 1 hint\nhttp/);
  await user.mode("Draw").click();
  await user.expectRows(RINK);
});

test("running out of throws says so, and only a hint says that a game is lost", async ({
  user,
}) => {
  await play(user, drawn("S.##########E", "curling"));
  await user.type("d d d d d d d d d d");
  await expect(bar(user)).toContainText("Out of throws");
  await user.type("d");
  await expect(score(user).locator("dd").first()).toHaveText("10");
  await user.type("Control+z h");
  await expect(bar(user)).toContainText("no way to win");
  await user.type("r");
  await expect(score(user).locator("dd")).toHaveText(["0", "–", "10"]);
});

test("with par unknown there are bounds, a hint to cancel or follow, and a score", async ({
  user,
}) => {
  test.slow();
  await user.page.emulateMedia({ reducedMotion: "reduce" });
  await user.open(undefined, `./${fragmentToPlay(drawn(deepRink(), "curling", "none"))}`);
  await expect(score(user).locator("dd").last()).toHaveText(/^\d+(\+|–\d+)$/);
  await user.button("Hint").click();
  await user.button("Cancel").click();
  await expect(bar(user)).not.toContainText("Looking");
  await user.button("Hint").click();
  const known = /Go (\w+)\. The best route known has (\d+)/;
  await expect(bar(user)).toContainText(known, { timeout: 15_000 });
  const promised = (await bar(user).textContent()).match(known)[2];
  // In the page, since the route is long.
  await bar(user).evaluate(async (bar, promised) => {
    const press = (key) => bar.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    for (let left = promised; left > 0; left--) {
      let way;
      while (!way) {
        await new Promise((next) => setTimeout(next));
        way = bar.textContent.match(`Go (.).*known has ${left} `)?.[1];
      }
      press({ l: "a", u: "w", r: "d", d: "s" }[way]);
      press("h");
    }
  }, Number(promised));
  await expect(result(user)).toContainText(`Won in ${promised} throws`);
});

test.describe("by touch", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("a pack is played to its end, and remembers stars and a game in progress", async ({
    user,
    page,
  }) => {
    const pack = [drawn("S../.../#E.", "ice"), drawn(RINK, "curling"), drawn("S../##./E..")];
    const link = cornice(
      ["convert", "--format", "link", "--play", "--pack", "--title", "Three"],
      pack.join("\n"),
    );
    await user.open(undefined, `./#${link.split("#")[1]}`);
    for (const text of ["1 of 3 · Three", "fewest slides", "Swipe"])
      await expect(page.getByText(text)).toBeInViewport({ ratio: 1 });
    const board = await user.canvas.boundingBox();
    for (const move of "ESW") await swipe(user, move);
    await expect(result(user).getByRole("img", { name: "3 stars" })).toBeVisible();
    for (const name of ["Copy result", "Next"])
      await expect(user.button(name)).toBeInViewport({ ratio: 1 });
    expect(await user.canvas.boundingBox()).toEqual(board);
    await user.button("Next").tap();
    await swipe(user, "S");

    await page.reload();
    await user.button("Levels").tap();
    await user.expectAccessible();
    const levels = user.dialog.getByRole("listitem");
    await expect(levels.nth(0).getByRole("img", { name: "3 stars" })).toBeVisible();
    await expect(levels.nth(1)).toContainText("In progress");
    await levels.nth(2).tap();
    await swipe(user, "E");
    await user.button("Next").tap();
    for (const move of "WNE") await swipe(user, move);
    await user.button("Next").tap();
    await expect(result(user)).toContainText("the whole pack, with 9 of 9 stars");
  });

  test("a large maze is played in close-up, and a hint brings the walker back", async ({
    user,
  }) => {
    const maze = cornice("generate --rules maze --size 61x61 --seed 3 --format text".split(" "));
    const [moves] = routesOf(maze);
    const rows = maze.split("\n").filter((line) => /^[#.SE]+$/.test(line));
    const y = rows.findIndex((row) => row.includes("S"));
    const squares = [[rows[y].indexOf("S"), y]];
    for (const move of moves) {
      const [x, y] = squares.at(-1);
      squares.push([x + (move === "E") - (move === "W"), y + (move === "S") - (move === "N")]);
    }
    const walked = async () => Number(await score(user).locator("dd").first().textContent()) - 1;
    async function expectRoomAround() {
      const [at, box] = [
        await user.pointOf(squares[await walked()]),
        await user.canvas.boundingBox(),
      ];
      const room = [at.x, box.width - at.x, at.y - box.y, box.y + box.height - at.y];
      expect(Math.min(...room)).toBeGreaterThan(60);
      expect(await user.scale()).toBe(24);
    }

    await user.open(undefined, `./${fragmentToPlay(maze)}`);
    await expectRoomAround();
    const stops = [];
    for (let swipes = 0; swipes < 5; swipes++) {
      await swipe(user, moves[await walked()]);
      stops.push(await walked());
      await expectRoomAround();
    }
    expect(stops[4]).toBeGreaterThan(10);
    await user.button("Undo").tap();
    expect(await walked()).toBe(stops[3]);
    await user.button("Fit").tap();
    expect(await user.scale()).toBeLessThan(7);
    await user.button("Hint").tap();
    await expect(bar(user)).toContainText("to go");
    await expectRoomAround();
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
    if (first === "./") await friend.openExamples("POJ 3083");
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

test("the first version's wins are kept whole, and a newer record is left intact", async ({
  user,
  page,
}) => {
  const store = (text) =>
    page.evaluate((text) => localStorage.setItem("cornice.solved", text), text);
  const stored = () => page.evaluate(() => localStorage.getItem("cornice.solved"));
  const routes = routesOf(readFileSync("web/play/gallery.txt", "utf8"));
  await user.open();
  await store(readFileSync("tests/golden/solved1.json", "utf8"));
  await page.reload();
  await user.button("Gallery").click();
  await user.expectAccessible();
  await user.dialog.getByRole("button", { name: /Cornfield.*1 of 30/ }).click();
  await expect(page).toHaveTitle(/Fishbone/);
  await win(user, routes[1]);
  expect(JSON.parse(await stored())).toMatchObject({
    version: 2,
    names: ["First Steps", "First Stone"],
  });
  const other = await newTab(page.context());
  await other.button("Gallery").click();
  await expect(other.dialog).toContainText("4 of 30");
  await other.page.close();

  await store('{"version":3}');
  await user.type("Enter");
  await expect(page).toHaveTitle(/The Long Way Round/);
  await user.type("Shift+ArrowUp Shift+ArrowRight");
  await expect(result(user)).toContainText("On par");
  await expect(page.locator(".notice")).toContainText("a newer Cornice");
  expect(await stored()).toBe('{"version":3}');
});

test("the daily puzzle extends a stored streak", async ({ user, page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 21, 23, 30));
  await user.open();
  const record = readFileSync("tests/golden/solved2.json", "utf8");
  await page.evaluate((text) => localStorage.setItem("cornice.solved", text), record);
  await page.reload();
  await user.button("Gallery").click();
  await expect(user.dialog).toContainText("4 of 30");
  await user.dialog.getByRole("button", { name: /Daily puzzle.*2 days/ }).click();
  await expect(page).toHaveTitle(/Daily · Mon, Dec 21/);
  await expect(page).toHaveURL(/#/);
  await win(user, routesOf(page.url())[0]);
  await expect(result(user)).toContainText("A streak of 3 days");
});

test("generating matches the command, is one undo step, and owns up to failure", async ({
  user,
  page,
}) => {
  await user.open(drawn("S.E"));
  await user.button("Generate").click();
  const field = (label) => user.dialog.getByLabel(label, { exact: true });
  const rules = (name) => user.dialog.getByRole("button", { name });
  await user.dialog.getByText("More").click();
  await rules("Curling").click();
  await user.expectAccessible();
  for (const [label, value] of Object.entries({ Width: "3", Height: "3", Par: "30", Seed: "7" })) {
    await field(label).fill(value);
  }
  await user.type("Enter");
  await expect(user.dialog.locator(".problem")).toContainText(/nearest/);
  await rules("Ice").click();
  await expect(user.dialog.locator(".problem")).toHaveCount(0);
  await rules("Curling").click();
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
