// Code in Chromium, on the built page under a sub-path.
import { expect } from "@playwright/test";
import { onTestFinished, test } from "vitest";
import { Contestant, PROGRAMS } from "../browser/contestant.js";
import { STALLED, startHost } from "../browser/host.js";
import { User } from "../browser/support.js";
import { newPage } from "./support.js";

const PATIENT = { timeout: 120_000 };

async function visit(folders = ["compiler/"]) {
  const host = await startHost(folders);
  onTestFinished(host.stop);
  const user = new User(await newPage());
  const faults = [];
  user.page.on("pageerror", ({ message }) => faults.push(message));
  onTestFinished(() => expect(faults).toEqual([]));
  return { host, user, contestant: await new Contestant(user).open(host.address) };
}

const VERDICTS = {
  rightMaze: /Right on all [\d,]+ boards\.(?!.*could not be tried)/,
  rightCurling: /Right on all [\d,]+ boards/,
  handsSwapped: /wrong answer.*swapped.*Wrong: .*Right: /,
  endlessLoop: /timed out/,
  asleep: /timed out/,
  runaway: /recursion never ends/,
  crash: /crashed/,
  flood: /flooded/,
};

test("each kind of program gets its result", async () => {
  const { user, contestant } = await visit();
  for (const [name, words] of Object.entries(VERDICTS)) {
    await expect(await contestant.check(PROGRAMS[name]), name).toContainText(words);
  }

  await expect(await contestant.check(PROGRAMS.missingSemicolon)).toContainText("expected ';'");
  await user.button("Line 28").click();
  expect(await contestant.selected()).toBe("  int n");

  await expect(await contestant.check(PROGRAMS.overrun)).toContainText(/index 32 .* size 32/);
  await user.page.getByRole("button", { name: /^Show line/ }).click();
  expect(await contestant.selected()).toContain("dist[");

  await contestant.check(PROGRAMS.marksLeftOver);
  await expect(user.page).toHaveURL(/board=2/);
});

test("recursion that only the browser cannot hold is not blamed", async () => {
  const { contestant } = await visit();
  const deep = PROGRAMS.rightMaze
    .replace("void main", "int down(int n) { return n ? down(n - 1) + 1 : 0; }\nvoid main")
    .replace("cin >> w >> h;", "cin >> w >> h; if (w * h > 1000) down(100000);");
  await expect(await contestant.check(deep)).toContainText(/Right on all.*could not be tried/);
});

test("the problem can be corrected", async () => {
  const { user, contestant } = await visit();
  await contestant.check(PROGRAMS.rightMaze);
  await expect(user.page.getByRole("main")).toContainText("POJ 3083 (detected)");
  await user.page.getByLabel("Problem").selectOption("POJ 3009");
  await contestant.button.click();
  await expect(user.button("Open it")).toBeVisible(PATIENT);
});

test("a check can be cancelled at each stage, and edited or left while it runs", async () => {
  const { host, user, contestant } = await visit();
  const [name, content] = [...host.files].find(([name]) => name.includes("prelude.pch"));
  host.files.set(name, STALLED);
  for (const stage of [/Downloading C\+\+: \d+ of/, /Compiling/, /Trying boards/]) {
    await contestant.start(PROGRAMS.rightMaze);
    await user.page.getByText(stage).waitFor(PATIENT);
    await user.button("Cancel").click();
    await expect(user.page.getByRole("main")).toContainText("Cancelled.");
    host.files.set(name, content);
  }
  await contestant.start(PROGRAMS.handsSwapped);
  await contestant.paste("edited");
  await user.mode("Draw").click();
  await user.mode("Code").click();
  await expect(contestant.verdict).toContainText("swapped", PATIENT);
  await expect(user.page.getByRole("main")).toContainText("The source has changed");
  await expect(contestant.source).toHaveText("edited");
});

test("the compiler is fetched on request, once, and then works offline", async () => {
  const { host, user, contestant } = await visit();
  const fetched = () => host.asked.filter((name) => name.endsWith(".bin"));
  await expect(contestant.button).toHaveText(/Download/);
  expect(host.asked.filter((name) => name.startsWith("compiler/"))).toEqual([]);
  await contestant.check(PROGRAMS.visitedSquares);
  const once = fetched();

  const release = await user.page.locator('meta[name="release"]').getAttribute("content");
  for (const name of ["index.html", "cornice-worker.js"]) {
    host.files.set(name, String(host.files.get(name)).replace(release, "next"));
  }
  await contestant.open(host.address);
  await expect(await contestant.check(PROGRAMS.handsSwapped)).toContainText("swapped");
  expect(fetched()).toEqual(once);

  host.stop();
  await contestant.open(host.address);
  await expect(contestant.source).toContainText("int walk(");
  await expect(contestant.button).toHaveText("Check");
  await expect(await contestant.check(PROGRAMS.overrun)).toContainText("size 32");
});

test("a host that lacks the compiler, or part of it, is reported", async () => {
  const bare = await visit([]);
  await bare.contestant.check(PROGRAMS.rightMaze);
  await expect(bare.contestant.actions).toContainText("The compiler is not available here");

  const { host, user, contestant } = await visit();
  const [name, content] = [...host.files].find(([name]) => name.includes("runtime.o"));
  host.files.set(name, "<html>Not what was asked for</html>");
  await contestant.check(PROGRAMS.visitedSquares);
  await expect(user.page.getByRole("main")).toContainText("could not be downloaded");
  host.files.set(name, content);
  await expect(await contestant.check(PROGRAMS.visitedSquares)).toContainText("visited");
});
