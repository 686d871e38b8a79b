import { deepRink, drawn, expect, STATEMENT_MAZE, scattered, test } from "./support.js";

const RINK = drawn("#..S#./##..../.....E/....../#....#/.#####", "curling");

const captions = (page) => page.locator(".captions");
const slider = (page) => page.getByRole("slider", { name: "Step" });

/** Opens a view, and waits for its recording. */
async function watch(user, view, step) {
  await user.mode("Learn").click();
  await user.button(view).click();
  await expect(slider(user.page)).toHaveAttribute("aria-valuetext", /of/);
  // The slider reports only a change, so a step that it already shows would not pause it.
  await slider(user.page).press("End");
  if (step !== undefined) await slider(user.page).fill(String(step));
}

test("the walkers step both ways by keyboard, and the board keeps its size", async ({
  user,
  page,
}) => {
  await user.open(drawn(STATEMENT_MAZE));
  await user.mode("Learn").click();
  const box = await user.canvas.boundingBox();
  await user.type(".");
  await expect(captions(page)).toContainText("Left: Wall on the left, so go ahead.");
  await user.type(".");
  await expect(captions(page)).toContainText("Right: Open on the right, so turn right.");
  await user.type(", ,");
  await expect(captions(page)).toContainText("Start facing north.");
  await user.type("] ] ] p");
  await expect(captions(page)).toContainText("At the goal, after 37 squares.");
  expect(await user.canvas.boundingBox()).toEqual(box);
  await page.getByLabel("Show: Left hand").uncheck();
  await expect(slider(page)).toHaveAttribute("aria-valuetext", "4 of 4");
});

test("playback pauses, and an edit resets it", async ({ user, page }) => {
  await user.open();
  await user.mode("Learn").click();
  await user.button("Play the steps").click();
  await user.button("Pause").click();
  await user.button("Play the steps").click();
  await user.drag([3, 1]);
  await expect(user.button("Result")).toHaveAttribute("aria-pressed", "true");
  await expect(user.button("Play the steps")).toBeVisible();
  await expect(slider(page)).toHaveValue("0");
});

test("the wave spreads and traces back, and visits are counted", async ({ user, page }) => {
  await user.open(drawn(STATEMENT_MAZE));
  await watch(user, "Wave", 2);
  await expect(captions(page)).toHaveText(
    "The wave spreads to 2 new squares, 2 moves from the start.",
  );
  await user.expectColour(3.15, 6.5, "field");
  await slider(page).press("End");
  await expect(captions(page)).toContainText("4 moves, so 5 squares");
  await user.button("Visits").click();
  await expect(captions(page)).toContainText("Right: 5 squares visited.");
});

test("scrubbing back restores a broken block", async ({ user, page }) => {
  await user.open(drawn("S.#E", "curling"));
  await user.expectCounts("2");
  await watch(user, "Throws", 1);
  await expect(captions(page)).toHaveText("Throw 1, east: the stone breaks the block at 2,0.");
  await expect.poll(() => user.colourAt(2.5, 0.7)).not.toBe("#5f84a3");
  await user.button("Step back").click();
  await user.expectColour(2.5, 0.7, "block");
});

test("ice plays its slides", async ({ user, page }) => {
  await user.open(drawn("S.#/.E.", "ice"));
  await user.expectCounts("2");
  await watch(user, "Slides");
  await expect(captions(page)).toHaveText("Slide 2, south: the stone reaches the goal.");
});

test("the textbook search backtracks, and says when it is capped", async ({ user, page }) => {
  await user.open(drawn("S.#E", "curling"));
  await watch(user, "Search", 7);
  await expect(captions(page)).toContainText("Nothing here can beat 2, so take back throw 1");
  await expect(captions(page)).toContainText("Positions searched: 2 of 2.");
  await user.expectColour(2.5, 0.7, "block");
  await user.importText(drawn(deepRink(), "curling", 14));
  await watch(user, "Search");
  await expect(captions(page)).toContainText("capped at 10,000 steps");
});

test("a huge maze is refused the wave, but keeps its walkers", async ({ user, page }) => {
  await user.open();
  await user.importFile(drawn(scattered(1025, 0.3)));
  await user.mode("Learn").click();
  await user.button("Wave").click();
  await expect(captions(page)).toContainText("up to 1024 × 1024");
  await watch(user, "Walkers", 0);
  await expect(captions(page)).toContainText("Start facing");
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
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the timeline fits, suits a finger and is accessible", async ({ user, page }) => {
    await user.open(RINK);
    await watch(user, "Search", 3);
    for (const control of await page.locator(".timeline :is(button, input, select)").all()) {
      const { x, width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x + width).toBeLessThanOrEqual(390);
    }
    await user.expectAccessible();
  });
});
