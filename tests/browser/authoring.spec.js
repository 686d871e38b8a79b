import { deepRink, drawn, expect, test } from "./support.js";

test("What if marks each square, follows an edit, and states its limit", async ({ user }) => {
  await user.open(drawn("S.#.E/#.#.#/#...#"));
  await user.button("What if").click();
  // Beside the number, on its label.
  const x = 2.5 - 12.5 / (await user.scale());
  await user.expectColour(x, 0.5, "right");
  await user.moveTo([2, 0]);
  await expect(user.results).toContainText("A click on 2,0 lowers the par to 5.");
  await user.expectAccessible();
  await user.drag([2, 0]);
  await user.moveTo([2, 0]);
  await expect(user.results).toContainText("A click on 2,0 raises the par to 9.");
  await user.expectColour(x, 0.5, "left");
  await user.enter("Width", 129);
  await user.enter("Height", 128);
  await expect(user.results).toContainText("up to 128 × 128");
});

test("the best solutions are stepped through, until the board changes", async ({ user }) => {
  await user.open(drawn("S.../#.#./#..E"));
  await user.button("Next solution").click();
  await expect(user.results).toContainText("Solution 2 of 2. It parts from solution 1 at 1,0.");
  await user.expectColour(2, 0.5, "wave");
  const lower = await user.colourAt(2.5, 2.5);
  await user.button("Next solution").click();
  await expect(user.results).toContainText("Solution 1 of 2");
  await expect.poll(() => user.colourAt(2.5, 2.5)).not.toBe(lower);
  await user.drag([2, 0]);
  await expect(user.results).toContainText("The shortest route is unique.");
  await expect(user.button("Next solution")).toBeHidden();
});

test("Harder, Make unique and Tidy are one step each, or say why not", async ({ user }) => {
  const refine = (action) => user.choose("Change the whole board", action);
  const status = user.results;
  await user.open(drawn("S.E/..#/#.#"));
  await refine("Harder");
  await expect(status).toContainText("The par is now 5, with 2 squares changed.");
  await user.expectRows("S#E/.../#.#");
  await user.expectColour(1.08, 0.5, "wave");
  await refine("Make unique");
  await expect(status).toContainText("already unique");
  await refine("Tidy");
  await user.expectRows("S#E/.../...");
  await user.button("Undo").click();
  await user.button("Undo").click();
  await user.expectRows("S.E/..#/#.#");

  await user.open(drawn(deepRink(), "curling", "none"));
  await refine("Harder");
  await expect(user.results).toContainText("Looking for a harder board");
  await user.button("Cancel").click();
  await expect(user.results).not.toContainText("Looking for a harder board");
});
