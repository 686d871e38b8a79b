import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Contestant, PROGRAMS } from "./contestant.js";
import { cornice, drawn, expect, newTab, STATEMENT_MAZE, test, User } from "./support.js";

const OUTPUT = "Your program's output";
const main = (user) => user.page.getByRole("main");
const box = (user, name) => user.page.getByRole("textbox", { name });

test("the diagnostic input names a program's mistake", async ({ user }) => {
  await new Contestant(user).open();
  await user.button("Output").click();
  await user.button("Maze diagnostic").click();
  await expect(main(user)).toContainText("Copied.");
  const right = cornice(["solve"], await user.clipboard());

  await box(user, OUTPUT).fill(`  ${right.replaceAll("\n", " \r\n\r\n")}`);
  await expect(main(user)).toContainText("No difference");
  await box(user, OUTPUT).fill(right.replace(/^(\d+) (\d+)/gm, "$2 $1"));
  await expect(main(user)).toContainText(/Likely mistake: .*swapped/i);
  await expect(main(user).locator("figure canvas")).toHaveCount(2);
  await user.expectAccessible();
  await box(user, OUTPUT).fill(right.replace(/^\d+/, "9999"));
  await expect(main(user)).toContainText("No known mistake fits");
});

test("each differing board is listed, and opens with one click", async ({ user }) => {
  await new Contestant(user).open();
  await user.button("POJ 3009 examples").click();
  await user.expectCounts("4");
  await user.button("Output").click();
  await user.button("The open boards").click();
  await box(user, OUTPUT).fill("1\n4\n-1\n7\n<b>\n");
  await expect(main(user).locator("tbody tr")).toHaveText([
    /Board 4\s*4\s*7/,
    /Board 5\s*10\s*<b> \(not a number\)/,
    /Board 6\s*-1\s*\(missing\)/,
  ]);
  await user.button("Board 4").click();
  await user.expectRows("#.S##E");
  await user.expectCounts("4");
  await expect(box(user, OUTPUT)).toHaveValue(/^1\n4/);
  await user.page.reload();
  await user.button("Output").click();
  await expect(box(user, OUTPUT)).toHaveValue(/^1\n4/);
});

test("other boards clear the old output, and source pasted as output is offered to the compiler", async ({
  user,
}) => {
  const contestant = await new Contestant(user).open();
  await user.button("Output").click();
  await user.button("Maze diagnostic").click();
  await expect(main(user)).toContainText("Copied.");
  await box(user, OUTPUT).fill("1 2 3");
  await user.button("The open boards").click();
  await expect(box(user, OUTPUT)).toHaveValue("");
  await box(user, OUTPUT).fill(PROGRAMS.rightMaze);
  await user.button("Check it as source").click();
  await contestant.expectSource(PROGRAMS.rightMaze);
});

test("each tab keeps its own source through a reload", async ({ user, context }) => {
  const first = await new Contestant(user).open();
  await first.paste("int first;");
  const second = await new Contestant(await newTab(context)).open();
  await expect(second.source).toHaveText("int first;");
  await second.paste("int second;");
  await expect((await first.open()).source).toHaveText("int first;");
  await expect((await second.open()).source).toHaveText("int second;");
});

test("a source file opens in UTF-16, and with a notice in a local encoding", async ({ user }) => {
  const contestant = await new Contestant(user).open();
  const choose = async (buffer) => {
    const chooser = user.page.waitForEvent("filechooser");
    await user.choose("More for this source", "From a file");
    await (await chooser).setFiles({ name: "main.cpp", mimeType: "text/plain", buffer });
  };
  await choose(Buffer.from("\ufeffint n; // 左手\r\n", "utf16le"));
  await contestant.expectSource("int n; // 左手\n");
  await expect(main(user)).not.toContainText("UTF-8");
  await choose(Buffer.from("int m; // \xd7\xf3\xca\xd6\r\nint k;", "latin1"));
  await expect(contestant.source).toHaveText(/^int m; \/\/ .*int k;$/);
  await expect(main(user)).toContainText("main.cpp is not in UTF-8");
  await choose(Buffer.alloc(0));
  await expect(main(user)).toContainText("no source code in main.cpp");
  await expect(contestant.source).toHaveText(/^int m;/);
});

test("each problem has a source of its own, and none enters a link", async ({ user, page }) => {
  const contestant = await new Contestant(user).open();
  await page.getByLabel("Problem").selectOption("POJ 3083");
  await contestant.paste("int secret;");
  await page.getByLabel("Problem").selectOption("POJ 3009");
  await user.expectCounts("4");
  await user.button("A skeleton that reads the input").click();
  await page.reload();
  await expect(contestant.source).toContainText("POJ 3009");
  await page.getByLabel("Problem").selectOption("POJ 3083");
  await expect(contestant.source).toHaveText("int secret;");
  await user.expectRows(STATEMENT_MAZE);
  expect(page.url()).toMatch(/\/\?mode=code#[\w-]+$/);

  await user.choose("More for this source", "Clear");
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    "secret",
  );
  await page.getByRole("status").getByRole("button", { name: "Undo" }).click();
  await expect(contestant.source).toHaveText("int secret;");
});

test("the editor indents, keeps the page's shortcuts out, and can be left", async ({ user }) => {
  const contestant = await new Contestant(user).open();
  await contestant.source.pressSequentially("if (a - 0) {\nb ? 1");
  await user.type("Control+z Control+y Escape Tab");
  await expect(user.dialog).toBeHidden();
  await expect(contestant.source).not.toBeFocused();
  await contestant.expectSource("if (a - 0) {\n    b ? 1\n}");
});

test("a plain box serves where the host lacks the editor", async ({ page }) => {
  await page.route("**/editor.js", (route) => route.fulfill({ body: "<html>Not found</html>" }));
  const contestant = await new Contestant(new User(page)).open();
  await contestant.source.fill("int plain;");
  await page.reload();
  await expect(contestant.source).toHaveValue("int plain;");
});

test("a program that is given to Import is offered to the check", async ({ user, page }) => {
  await user.open();
  await user.openImport();
  await page.getByLabel("Text to import").fill(PROGRAMS.rightCurling);
  await user.dialog.getByRole("button", { name: "Check my program" }).click();
  await new Contestant(user).expectSource(PROGRAMS.rightCurling);
});

test("from disk, the page says that it has no compiler, and takes output", async ({ user }) => {
  await new Contestant(user).open(pathToFileURL("dist/index.html").href);
  await expect(main(user)).toContainText("The compiler is not available here");
  await expect(box(user, OUTPUT)).toBeVisible();
});

test.describe(() => {
  test.use({ allowed: /^http:\/\/localhost:\d+\/compiler\// });

  test("a pasted program is compiled and run, and its failing board opens", async ({ user }) => {
    test.slow();
    const drawing = "S.#/..E";
    await user.open(drawn(drawing), "./?mode=code");
    const contestant = new Contestant(user);
    await expect(contestant.button).toHaveText(/Download \d\d MB/);
    const verdict = await contestant.check(PROGRAMS.visitedSquares);
    await expect(verdict).toContainText("Likely mistake: squares are marked as visited");
    await expect(main(user)).toContainText("POJ 3009 (detected)");
    await user.expectAccessible();
    const [, expected] = (await verdict.textContent()).match(/Right: (\d+)/);
    await expect(verdict.getByText(`Right: ${expected}`)).toBeInViewport();
    await expect.poll(() => user.rows()).not.toBe(drawing);
    expect(cornice(["solve"], user.page.url())).toBe(expected);

    // The failing board can be edited, and the program runs on it again.
    const rows = user.rows().split("/");
    const y = rows.findIndex((row) => row.includes("#"));
    await user.drag([rows[y].indexOf("#"), y]);
    await expect(contestant.ran.getByLabel("It printed")).toHaveValue(/^-?\d+\n$/);
    await user.button("Undo").click();
    await user.button("Undo").click();
    await user.expectRows(drawing);
  });
});

test.describe(() => {
  test.use({ allowed: /^http:\/\/localhost:\d+\/python\// });

  test("a Python program is watched on its failing board, up to its wrong line", async ({
    user,
    page,
  }) => {
    test.slow();
    const stacked = readFileSync("web/learn/solutions/poj3083.py", "utf8").replace(
      "popleft",
      "pop",
    );
    const contestant = await new Contestant(user).open();
    await expect(await contestant.check(stacked)).toContainText("wrong answer");
    await user.button("Watch my program").click();
    const watch = page.getByRole("region", { name: "Watch my program" });
    await expect(watch).toContainText(
      /sets squares\[\d+]\[\d+] to \d+, and that is never put right/,
    );
    await user.button("Show that step").click();
    await expect(page.locator(".cm-line.lit")).toContainText("squares[ahead] =");
    await user.expectAccessible();
    await page.getByLabel("Which index is the row").selectOption("[column][row]");
    await expect(watch).not.toContainText("never put right");

    // The loop that never ends is blamed, not the one inside it.
    const stuck = stacked.replace("queue.pop()", "queue[0]");
    const line = stuck.split("\n").findIndex((text) => text.includes("while goal not in")) + 1;
    await expect(await contestant.check(stuck)).toContainText(`Line ${line}`);
    await expect(user.button("Watch my program")).toHaveAttribute("aria-pressed", "false");
  });
});
