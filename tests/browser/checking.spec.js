import { pathToFileURL } from "node:url";
import { Contestant, PROGRAMS } from "./contestant.js";
import { cornice, expect, newTab, test } from "./support.js";

const OUTPUT = "Your program's output";
const box = (user, name) => user.page.getByRole("textbox", { name });

test("the diagnostic input names a program's mistake", async ({ user }) => {
  await user.open();
  await user.button("Check my program").click();
  await user.button("Output").click();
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
  await user.button("Output").click();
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
  await user.page.reload();
  await user.button("Check my program").click();
  await user.button("Output").click();
  await expect(box(user, OUTPUT)).toHaveValue(/^1\n4/);
});

test("other boards clear the old output, and source pasted as output is offered to the compiler", async ({
  user,
}) => {
  const contestant = await new Contestant(user).open();
  await user.button("Output").click();
  await user.button("Maze diagnostic").click();
  await expect(user.dialog).toContainText("Copied.");
  await box(user, OUTPUT).fill("1 2 3");
  await user.button("The open boards").click();
  await expect(box(user, OUTPUT)).toHaveValue("");
  await box(user, OUTPUT).fill(PROGRAMS.rightMaze);
  await user.button("Check it as source").click();
  await expect(contestant.source).toHaveValue(PROGRAMS.rightMaze);
});

test("each tab keeps its own source through a reload", async ({ user, context }) => {
  const first = await new Contestant(user).open();
  await first.source.fill("int first;");
  const second = await new Contestant(await newTab(context)).open();
  await expect(second.source).toHaveValue("int first;");
  await second.source.fill("int second;");
  await expect((await first.open()).source).toHaveValue("int first;");
  await expect((await second.open()).source).toHaveValue("int second;");
});

test("a source file opens in UTF-16, and with a notice in a local encoding", async ({ user }) => {
  const contestant = await new Contestant(user).open();
  const choose = async (buffer) => {
    const chooser = user.page.waitForEvent("filechooser");
    await user.button("From a file").click();
    await (await chooser).setFiles({ name: "main.cpp", mimeType: "text/plain", buffer });
  };
  await choose(Buffer.from("\ufeffint n; // 左手\r\n", "utf16le"));
  await expect(contestant.source).toHaveValue("int n; // 左手\n");
  await expect(user.dialog).not.toContainText("UTF-8");
  await choose(Buffer.from("int m; // \xd7\xf3\xca\xd6\r\nint k;", "latin1"));
  await expect(contestant.source).toHaveValue(/^int m; \/\/ .*\nint k;$/);
  await expect(user.dialog).toContainText("main.cpp is not in UTF-8");
  await choose(Buffer.alloc(0));
  await expect(user.dialog).toContainText("no source code in main.cpp");
  await expect(contestant.source).toHaveValue(/^int m;/);
});

test("a program that is given to Import is offered to the check", async ({ user, page }) => {
  await user.open();
  await user.choose("Menu", "Import");
  await page.getByLabel("Text to import").fill(PROGRAMS.rightCurling);
  await user.dialog.getByRole("button", { name: "Check my program" }).click();
  await expect(new Contestant(user).source).toHaveValue(PROGRAMS.rightCurling);
});

test("from disk, the page says that it has no compiler, and takes output", async ({ user }) => {
  await new Contestant(user).open(pathToFileURL("dist/index.html").href);
  await expect(user.dialog).toContainText("The compiler is not available here");
  await expect(box(user, OUTPUT)).toBeVisible();
});

test.describe(() => {
  test.use({ allowed: /^http:\/\/localhost:\d+\/compiler\// });

  test("a pasted program is compiled and run, and its failing board opens", async ({ user }) => {
    test.slow();
    const contestant = await new Contestant(user).open();
    await expect(contestant.button).toHaveText(/Download \d\d MB/);
    const verdict = await contestant.check(PROGRAMS.visitedSquares);
    await expect(verdict).toContainText("Likely mistake: squares are marked as visited");
    await expect(user.dialog).toContainText("POJ 3009 (detected)");
    await user.expectAccessible();
    const [, expected] = (await verdict.textContent()).match(/Right: (\d+)/);
    await user.button("Open it").click();
    await user.expectCounts(expected);
  });
});
