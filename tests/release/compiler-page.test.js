// Code in Chromium, on the built page under a sub-path.
import { expect } from "@playwright/test";
import { onTestFinished, test } from "vitest";
import { Contestant, PROGRAMS } from "../browser/contestant.js";
import { STALLED, startHost } from "../browser/host.js";
import { User } from "../browser/support.js";
import { PYTHON } from "../programs/verdicts.js";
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

test("a remark leads to its line, and a failure of two boards opens both", async () => {
  const { user, contestant } = await visit();
  await expect(await contestant.check(PROGRAMS.missingSemicolon)).toContainText("expected ';'");
  await user.button("Line 28").click();
  expect(await contestant.selected()).toBe("  int n");

  await contestant.check(PROGRAMS.marksLeftOver);
  await expect(user.page).toHaveURL(/board=2/);
});

test("a pause of the browser fails no right program", async () => {
  const { user, contestant } = await visit();
  await contestant.start(PROGRAMS.rightCurling);
  await user.page.getByText(/Trying boards/).waitFor(PATIENT);
  const runner = user.page.workers().find((worker) => worker.url().includes("runnerWorker"));
  await runner
    .evaluate(() => {
      for (const end = Date.now() + 6000; Date.now() < end; );
    })
    .catch(() => "It was ended for being overdue.");
  await contestant.finish();
  await expect(contestant.verdict).toContainText("Right on all");
});

test("Python is fetched on request, and then works offline", async () => {
  const { host, contestant } = await visit(["python/"]);
  const { source, says } = PYTHON["hands swapped"];
  await contestant.paste(source);
  await expect(contestant.button).toHaveText(/Download \d MB/);
  expect(host.asked.filter((name) => name.startsWith("python/"))).toEqual([]);
  await expect(await contestant.check(source)).toContainText(says);
  host.stop();
  await contestant.open(host.address);
  await expect(await contestant.check(source)).toContainText(says);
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
  await expect(await contestant.check(PROGRAMS.rightMaze)).toContainText("Right on all");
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
