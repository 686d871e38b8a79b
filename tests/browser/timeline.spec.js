import { readFileSync } from "node:fs";
import { deepRink, drawn, expect, PHONE, STATEMENT_MAZE, test } from "./support.js";

const RINK = drawn("#..S#./##..../.....E/....../#....#/.#####", "curling");

const captions = (page) => page.locator(".captions");
const slider = (page) => page.getByRole("slider", { name: "Step" });
const entries = (page) => page.locator(".frontier li button");

/** Opens a link to a place in Learn, and waits for its recording. */
async function watch(user, board, query) {
  await user.open(board, `./?mode=learn&${query}`);
  await expect(slider(user.page)).toHaveAttribute("aria-valuetext", /of/);
}

test("the walkers step both ways by keyboard, and the board keeps its size", async ({
  user,
  page,
}) => {
  await watch(user, drawn(STATEMENT_MAZE), "step=0");
  const box = await user.canvas.boundingBox();
  await user.type(".");
  await expect(captions(page)).toContainText("Left hand At 1,7 it had a wall on the left");
  await user.type(".");
  await expect(captions(page)).toContainText("At 1,6 the right was open, so it turned right");
  await user.type(", ,");
  await expect(captions(page)).toContainText("It starts facing north.");
  await user.type("] ] ] p");
  await expect(captions(page)).toContainText("At the goal, after 37 squares.");
  expect(await user.canvas.boundingBox()).toEqual(box);
  await page.getByLabel("A dot for each visit").check();
  await user.expectColour(1.4, 2.33, "left");
  await page.getByLabel("Show: Left hand").uncheck();
  await expect(slider(page)).toHaveAttribute("aria-valuetext", "4 of 4");
});

test("a search shows its heap and its line, and keeps its place through an edit and a reload", async ({
  user,
  page,
}) => {
  await watch(user, drawn("...../.S..E/....."), "view=search&search=astar&step=6");
  await expect(entries(page)).toHaveText([
    "2,1 g 1 h 2 f 3",
    "1,2 g 1 h 4 f 5",
    "1,0 g 1 h 4 f 5",
    "0,1 g 1 h 4 f 5",
  ]);
  await user.button("Step on").click();
  await expect(captions(page)).toContainText("Take 2,1");
  await expect(page.locator(".pseudocode [aria-current=step]")).toContainText("least f = g + h");
  await expect(page).toHaveURL(/step=7/);
  await user.drag([0, 1]);
  await expect(captions(page)).toContainText("leads to 1,1, which has been reached");
  await user.expectRows("...../#S..E/.....");
  await page.reload();
  await expect(slider(page)).toHaveValue("7");
  await user.button("Play the steps").click();
  await user.button("Pause").click();
  await slider(page).press("End");
  await expect(captions(page)).toContainText("The goal, in 3 moves. No route is shorter.");
  await expect(page).not.toHaveURL(/step/);
});

test("a comparison follows a wall drawn on either board", async ({ user, page }) => {
  user.canvas = page.locator(".twin canvas");
  await watch(user, drawn("...../.S..E/....."), "view=compare&search=dfs&versus=astar");
  const cells = page.getByRole("row", { name: /^A\*/ }).getByRole("cell");
  await expect(cells).toHaveText(["3", "8", "3 ✓"]);
  await expect(page.getByRole("row", { name: /^Depth-first/ })).toContainText("(+");
  await user.drag([3, 0], [3, 2]);
  await expect(cells.last()).toHaveText("no route");
  await expect(page.locator(".tally").last()).toHaveText("A* 9 expanded, frontier 0");
  await user.expectAccessible();
  await user.importText(RINK);
  await expect(page.locator(".tally").first()).toContainText("Depth-first");
  await expect(page.getByRole("row", { name: /^Depth-first/ })).toContainText("6 (+2)");
});

test("a broken block returns on stepping back, and with an entry's own board", async ({
  user,
  page,
}) => {
  await watch(user, drawn("#.S.#E", "curling"), "step=1");
  await expect(captions(page)).toHaveText("Throw 1, east: the stone breaks the block at 4,0.");
  await expect.poll(() => user.colourAt(4.5, 0.7)).not.toBe("#5f84a3");
  await user.button("Step back").click();
  await user.expectColour(4.5, 0.7, "block");
  await user.button("Search").click();
  await user.button("Pause").click();
  await slider(page).fill("5");
  await user.expectColour(0.5, 0.7, "block");
  await entries(page).first().hover();
  await user.expectColour(4.5, 0.7, "block");
  await expect.poll(() => user.colourAt(0.5, 0.7)).not.toBe("#5f84a3");
});

test("a long search says that it is capped", async ({ user, page }) => {
  await watch(user, drawn(deepRink(), "curling", 30), "view=search");
  await expect(captions(page)).toContainText(/capped here, at 500,00\d steps/);
});

test("a lesson leads to the next and to a solution, and Undo leads back", async ({
  user,
  page,
}) => {
  await watch(user, drawn("S.#/.E.", "ice"), "");
  await expect(captions(page)).toHaveText("Slide 2, south: the stone reaches the goal.");
  await user.button("Lessons").click();
  await user.button("11. Backtracking").click();
  await user.button("Next lesson").click();
  await page.reload();
  await expect(page.getByRole("region", { name: "Lesson" })).toContainText("not a position");
  await expect(page.getByLabel("Search to show")).toHaveValue("bfs");
  await user.button("Reference solutions").click();
  await expect(user.dialog.getByRole("textbox")).toHaveValue(/queue/);
  await user.type("Escape Control+z");
  await user.expectRows("S.#/.E.");
});

test("with reduced motion the stone never lies between squares", async ({ user, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await user.open(drawn("S......E", "curling"));
  await user.expectCounts("1");
  await user.mode("Learn").click();
  await user.button("Throws").click();
  const pictures = await user.canvas.evaluate(async (canvas) => {
    const seen = new Set();
    for (let frame = 0; frame < 20; frame++) {
      await new Promise(requestAnimationFrame);
      seen.add(canvas.toDataURL());
    }
    return seen.size;
  });
  expect(pictures).toBeLessThanOrEqual(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the timeline fits, suits a finger and is accessible", async ({ user, page }) => {
    await watch(user, RINK, "view=search&step=9");
    await user.button("Pseudocode").click();
    await expect(page.locator(".pseudocode [aria-current=step]")).toBeInViewport();
    for (const control of await page
      .locator(".timeline :is(button, input, select):visible")
      .all()) {
      const { x, width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x + width).toBeLessThanOrEqual(390);
    }
    await user.expectAccessible();
  });
});

test("a first visit opens on a search, whose choices a link holds", async ({ user, page }) => {
  await user.open(drawn("...../.S9.E/.....", "terrain").replace("cornice 1", "cornice 3"));
  await user.mode("Learn").click();
  await expect(slider(page)).toHaveAttribute("aria-valuetext", /^0 of/);
  await page.getByLabel("Search to show").selectOption("A*");
  await page.getByLabel("Search to show").press("p");
  await expect(user.button("Play the steps")).toBeVisible();
  await page.getByText("Choices").click();
  await page.getByLabel("Order of ways").selectOption("NSEW");
  await page.getByLabel("Weight").selectOption("10");
  await expect(page).toHaveURL(/order=NSEW.*weight=10/);
  await page.reload();
  await expect(page.getByText("for each way N S E W:")).toBeVisible();
  await expect(page.getByText(/too high on .* takes 11, and the best 5/)).toBeVisible();
  await user.expectAccessible();

  await slider(page).press("End");
  await user.choose("Menu", "Export");
  const download = page.waitForEvent("download");
  await user.button("SVG").click();
  const svg = readFileSync(await (await download).path(), "utf8");
  expect(svg).toMatch(/>30<\/text>.*cost of 11/s);
});

test("an address with no puzzle still opens its place in Learn", async ({ user, page }) => {
  await watch(user, undefined, "view=compare&search=astar&versus=dfs&step=60");
  await expect(slider(page)).toHaveAttribute("aria-valuetext", /^60 of/);
  await expect(captions(page)).toContainText("Depth-first");
});

test("a quiz hides its answers, takes clicks and keys, and survives a reload", async ({
  user,
  page,
}) => {
  await user.open(drawn("S../..E"), "./?mode=learn&view=search&search=bfs&quiz=1");
  await expect(captions(page)).toContainText("Click the square");
  await expect(entries(page)).toHaveCount(2);
  await expect(slider(page)).toBeHidden();
  await user.drag([0, 1]);
  await expect(captions(page)).toContainText("0,1 must wait: 1 entry joined the queue before it");
  await user.drag([1, 0]);
  await expect(captions(page)).toContainText("Yes: 1,0");
  await expect(page).toHaveURL(/step=8/);
  await page.reload();
  await expect(entries(page)).toHaveCount(3);
  await expect(user.button("Show me")).toBeEnabled();
  await user.canvas.focus();
  await user.type("ArrowDown Enter");
  for (const left of [2, 2, 1]) {
    await expect(entries(page)).toHaveCount(left);
    await expect(user.button("Show me")).toBeEnabled();
    await user.button("Show me").press("Enter");
  }
  await user.button("Copy the score").click();
  await expect.poll(() => user.clipboard()).toContain("Breadth-first: 1 of 5 right");
  await user.expectRows("S../..E");
});
