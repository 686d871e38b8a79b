import { cornice, expect, test } from "./support.js";

const OUTPUT = "Your program's output";
const box = (user, name) => user.page.getByRole("textbox", { name });

test("the diagnostic input names a program's mistake", async ({ user }) => {
  await user.open();
  await user.button("Check my program").click();
  await user.button("Maze diagnostic").click();
  await expect(user.dialog).toContainText("Copied.");
  const right = cornice(["solve"], await user.clipboard());

  await box(user, OUTPUT).fill(`  ${right.replaceAll("\n", " \r\n\r\n")}`);
  await expect(user.dialog).toContainText("No difference");
  await box(user, OUTPUT).fill(right.replace(/^(\d+) (\d+)/gm, "$2 $1"));
  await expect(user.dialog).toContainText(/Likely mistake: .*swapped/i);
  await expect(user.dialog.locator("canvas")).toHaveCount(2);
  await user.expectAccessible();
  await box(user, OUTPUT).fill(right.replace(/^\d+/, "9999"));
  await expect(user.dialog).toContainText("No known mistake fits");
});

test("each differing board is listed, and opens with one click", async ({ user }) => {
  await user.open();
  await user.button("POJ 3009 examples").click();
  await user.button("Check my program").click();
  await user.button("The open boards").click();
  await box(user, OUTPUT).fill("1\n4\n-1\n7\n<b>\n");
  await expect(user.dialog.locator("tbody tr")).toHaveText([
    /Board 4\s*4\s*7/,
    /Board 5\s*10\s*<b> \(not a number\)/,
    /Board 6\s*-1\s*\(missing\)/,
  ]);
  await user.button("Board 4").click();
  await user.expectRows("#.S##E");
  await user.expectCounts("4");
  await user.button("Check my program").click();
  await expect(box(user, OUTPUT)).toHaveValue(/^1\n4/);
});
