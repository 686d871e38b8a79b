import { cornice, deepRink, drawn, expect, STATEMENT_MAZE, scattered, test } from "./support.js";

test("the page opens on a solved example", async ({ user }) => {
  await user.open();
  await expect(user.results.locator(".count")).toHaveText([/^\d+$/, /^\d+$/, /^\d+$/]);
});

test("a route is drawn, and its switch hides it", async ({ user, page }) => {
  await user.open(drawn("#####/S...E/#####"));
  await user.expectColour(2.5, 1.5, "shortest");
  await page.getByLabel("Show: Shortest").uncheck();
  await user.expectColour(2.5, 1.5, "field");
});

test("outcomes are put in words", async ({ user }) => {
  await user.open(drawn("#####/S.#.E/#####"));
  await expect(user.results).toContainText("The left hand circles for ever.");
  await expect(user.results).toContainText("There is no way to the goal.");
  await user.open(drawn("S.##########E", "curling"));
  await expect(user.results).toContainText("No way within 10 throws; it takes 11.");
});

test("ice is the third rule set, and travels in a link", async ({ user, page }) => {
  await user.open(drawn("S../.../#E."));
  await user.button("Ice").click();
  await user.expectCounts("3");
  await expect.poll(() => cornice(["solve", "--json"], page.url())).toContain('"moves":"ESW"');
});

test("the route beyond the limit can be shown", async ({ user }) => {
  await user.open(drawn("S...#.E", "curling", 1));
  await user.expectColour(2.4, 0.5, "ice");
  await user.button("Show it").click();
  await user.expectColour(2.4, 0.5, "throw");
});

test("the optimal solutions are counted, up to a cap", async ({ user }) => {
  await user.open(drawn("S../..E"));
  await expect(user.results).toContainText("There are 3 shortest routes.");
  await user.open(drawn(scattered(20, 0)));
  await expect(user.results).toContainText("1,000 or more");
  await user.open(drawn("#.S##E", "curling"));
  await expect(user.results).toContainText("The best solution is unique.");
});

test("the largest maze is solved", async ({ user }) => {
  await user.open(drawn("S.E"));
  await user.enter("Width", 4096);
  await user.enter("Height", 4096);
  await user.expectCounts("3 16,379 3");
});

test("the throw limit can be changed or lifted, and survives a change of rules", async ({
  user,
  page,
}) => {
  await user.open(drawn("S.##########E", "curling"));
  await page.getByLabel("No limit").check();
  await user.expectCounts("11");
  await page.getByLabel("No limit").uncheck();
  await user.enter("Throw limit", 3);
  await expect(user.results).toContainText("within 3");
  await user.button("Maze").click();
  await user.button("Curling").click();
  await expect(page.getByLabel("Throw limit")).toHaveValue("3");
});

test("a change of rules keeps the board, unless it is too large for them", async ({
  user,
  page,
}) => {
  await user.open(drawn(STATEMENT_MAZE));
  await user.button("Curling").click();
  await expect(user.results).toContainText("Fewest throws");
  await user.expectRows(STATEMENT_MAZE);
  await user.button("Maze").click();
  await user.enter("Width", 65);
  await expect(user.button("Curling")).toBeDisabled();
  await user.button("Curling").click({ force: true });
  await expect(page.getByRole("status")).toContainText("at most 64 × 64");
  await expect(user.results).toContainText("Left hand");
});

test("a long search shows bounds, can be cancelled, and gives way to an edit", async ({ user }) => {
  await user.open(drawn(deepRink(), "curling", "none"));
  await expect(user.results).toContainText(/at least \d+/);
  const place = await user.button("Cancel").boundingBox();
  await user.button("Cancel").dblclick();
  expect(await user.button("Cancel").boundingBox()).toEqual(place);
  await expect(user.results).toContainText(/Stopped: at least \d+/);
  await user.button("Search again").click();
  await user.button("Maze").click();
  await expect(user.results).toContainText("circles for ever");
});

test("both statements' examples are a click away, with their judge output", async ({ user }) => {
  await user.open();
  await user.mode("Code").click();
  await user.button("POJ 3083 examples").click();
  await user.expectCounts("37 5 5");
  await user.button("Next board").click();
  await user.expectCounts("17 17 9");
  await user.button("POJ 3009 examples").click();
  await user.button("Copy judge output").click();
  await expect.poll(() => user.clipboard()).toBe("1\n4\n-1\n4\n10\n-1\n");
});

test("the page says so when WebAssembly cannot start", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not start WebAssembly");
});
