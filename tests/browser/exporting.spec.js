import { readFile } from "node:fs/promises";
import { drawn, expect, STATEMENT_MAZE, test } from "./support.js";

async function saved(user, button) {
  const download = user.page.waitForEvent("download");
  await user.button(button).click();
  return readFile(await (await download).path());
}

test("pictures are saved with or without routes, and a name stays text", async ({ user, page }) => {
  await user.open(drawn(STATEMENT_MAZE));
  await user.enter("Name", "<script>");
  await user.expectCounts("37 5 5");
  await user.choose("Menu", "Export");
  await user.expectAccessible();
  const [svg, png] = [await saved(user, "SVG"), await saved(user, "PNG")];
  expect(String(svg)).toContain("&#60;script&#62;");
  expect(String(svg)).not.toContain("<script");
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  await page.getByLabel("With the routes").uncheck();
  expect((await saved(user, "SVG")).length).toBeLessThan(svg.length);
  expect((await saved(user, "PNG")).length).toBeLessThan(png.length);
});

test("copying says what a format loses", async ({ user }) => {
  await user.open(drawn("S.#E", "ice"));
  await user.choose("Menu", "Export");
  await user.button("Copy as text").click();
  await expect.poll(() => user.clipboard()).toBe(drawn("S.#E", "ice"));
  await user.button("Copy as judge input").click();
  await expect(user.dialog).toContainText("has no ice");
  expect(await user.clipboard()).toBe("4 1\n2 0 1 3\n0 0\n");
});

test("a printout has the puzzle and the solution on a sheet each", async ({ user, page }) => {
  await user.open(drawn(STATEMENT_MAZE));
  await user.expectCounts("37 5 5");
  await user.choose("Menu", "Export");
  const pdf = (await page.pdf()).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
});
