import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { drawn, expect, newTab, scattered, test, User } from "./support.js";

const ROOM = drawn("S...E/.....");
const GOLDEN = JSON.parse(await readFile("tests/golden/draft1.json", "utf8"));

async function expectRecent(user, texts) {
  await user.choose("Menu", "Recent");
  await expect(user.dialog.getByRole("listitem")).toContainText(texts);
  await expect(user.dialog.getByRole("listitem")).toHaveCount(texts.length);
  await user.button("Close").click();
}

/** The listed drafts, after adding a record if one is given. */
const stored = (page, record, version) =>
  page.evaluate(
    async ([record, version]) => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("cornice", version));
      const transaction = database.transaction(["drafts", "boards"], "readwrite");
      if (record) transaction.objectStore("drafts").put(record.draft);
      if (record) transaction.objectStore("boards").put(record.boards, record.draft.key);
      const drafts = await result(transaction.objectStore("drafts").getAll());
      database.close();
      return drafts.map(({ miniature }) => miniature?.walls.join(""));
    },
    [record, version],
  );

/** The walls of each listed draft. */
const expectStored = (page, boards) =>
  expect
    .poll(async () => (await stored(page)).sort())
    .toEqual(
      boards
        .map((rows) => rows?.replace(/[SE.]/g, "0").replace(/#/g, "1").replace(/\//g, ""))
        .sort(),
    );

for (const address of ["./", pathToFileURL("dist/index.html").href]) {
  const place = address === "./" ? "served" : "from disk";
  test(`${place}: a reload with a lagging address, and a new tab, keep one draft`, async ({
    user,
    page,
    context,
  }) => {
    await user.open(ROOM, address);
    await page.evaluate(() => (history.replaceState = () => {}));
    await user.drag([2, 0]);
    await page.reload();
    await user.expectRows("S.#.E/.....");
    await user.drag([1, 0]);
    await expectStored(page, ["S##.E/....."]);
    await page.close();
    const later = await newTab(context, address);
    await later.drag([3, 0]);
    await expectStored(later.page, ["S###E/....."]);
  });
}

test("a pack with the largest board comes back whole", async ({ user, page }) => {
  const rows = [`S${".".repeat(4094)}E`, ...Array(4095).fill("#".repeat(4096))];
  const text = `${drawn(rows.join("/"))}\n${ROOM}`;
  await user.open();
  await user.importFile(text);
  await user.expectCounts("4,096 4,096 4,096");
  await page.reload();
  await user.expectCounts("4,096 4,096 4,096");
  await expectRecent(user, ["4096 × 4096, 2 boards"]);
});

test("an edit too large for the address survives a reload, as one draft", async ({
  user,
  page,
}) => {
  const text = drawn(scattered(500, 0.4));
  await user.open();
  await user.importFile(text);
  await user.enter("Name", "Wide");
  await expectRecent(user, ["Wide"]);
  await page.reload();
  await expect(page).toHaveTitle(/Wide/);
  await expectRecent(user, ["Wide"]);
});

test("links, undo and Recent neither lose nor double a draft", async ({ user, page }) => {
  await user.open(ROOM);
  await user.drag([2, 0]);
  await user.open(drawn("S.E"));
  await expectRecent(user, ["3 × 1", "5 × 2"]);
  await user.button("Undo").click();
  await user.drag([1, 0]);
  await user.open(drawn("S.E"));
  await expectRecent(user, ["3 × 1", "5 × 2"]);
  await user.choose("Menu", "New board");
  await user.choose("Menu", "Recent");
  await expect(user.dialog.getByRole("listitem")).toHaveCount(3);
  await user.expectAccessible();
  await user.button("Delete Maze").first().dblclick();
  await user.button("Delete for good").click();
  await expect(user.dialog.getByRole("listitem")).toHaveCount(2);
  await expect(user.dialog.locator(":focus")).toHaveCount(1);
  await page.reload();
  await user.choose("Menu", "Recent");
  await user.dialog.getByRole("button", { name: "5 × 2" }).click();
  await user.expectRows("S##.E/.....");
  await expectRecent(user, ["5 × 2", "3 × 1"]);
});

test("a tab and its duplicate keep their own edits", async ({ user, page, context }) => {
  await user.open(ROOM);
  await expectRecent(user, ["5 × 2"]);
  const opened = context.waitForEvent("page");
  await page.evaluate(() => void open(location.href));
  const twin = new User(await opened);
  await twin.drag([1, 0]);
  await user.drag([3, 0]);
  await expectStored(page, ["S#..E/.....", "S..#E/....."]);
  await twin.page.reload();
  await twin.expectRows("S#..E/.....");
});

test("a second tab that undoes a draft leaves it whole, and storage is asked to last", async ({
  user,
  page,
  context,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await user.open(ROOM);
  await expectStored(page, ["S...E/....."]);
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await user.drag([1, 0]);
  await expectStored(page, ["S#..E/....."]);
  expect(await page.evaluate(() => window.asked)).toBe(true);
  const second = await newTab(context);
  await second.button("Undo").click();
  await second.drag([2, 0]);
  await page.close();
  await expectStored(second.page, ["S#..E/.....", "S.#.E/....."]);
});

test("a deleted draft stays deleted through Back and a reload", async ({ user, page }) => {
  await user.open(ROOM);
  await user.drag([1, 0]);
  await user.open(drawn("S.E"));
  await user.choose("Menu", "Recent");
  await user.button("Delete Maze").last().click();
  await user.button("Delete for good").click();
  await expectStored(page, ["S.E"]);
  await user.button("Close").click();
  await page.goBack();
  await user.expectRows(undefined);
  await page.reload();
  await expectRecent(user, ["3 × 1"]);
});

test("a version 1 record opens, and newer data is refused intact", async ({
  user,
  page,
  context,
}) => {
  await user.open();
  await stored(page, GOLDEN);
  const reader = await newTab(context);
  await reader.expectRows("#.S##E");
  await expect(reader.page.getByText("Board 2 of 2")).toBeVisible();
  await expectRecent(reader, ["Café <b>"]);

  await stored(page, { draft: { version: 4, key: "new", savedAt: 9e12 }, boards: ["future"] });
  await expect((await newTab(context)).page.getByRole("status")).toContainText("newer version");
  await stored(page, undefined, 2);
  await user.drag([1, 1]);
  await expect(page.getByRole("status")).toContainText("newer version");
  await expectStored(page, ["#.S##E", undefined]);
});

const BROKEN_STORAGE = {
  "is full": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  "is blocked": () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  },
  "does not answer": () => {
    IDBFactory.prototype.open = () =>
      Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
  },
};

for (const [fault, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`if storage ${fault}, the page says so once and works on`, async ({ user, page }) => {
    await page.addInitScript(breakStorage);
    await user.open();
    await user.importText(ROOM);
    await expect(page.getByRole("status")).toContainText(`storage ${fault}`);
    await user.button("Dismiss").click();
    await user.drag([2, 0]);
    await user.expectRows("S.#.E/.....");
    await expect(page.getByRole("status")).toBeEmpty();
  });
}

test("a refused field does not hide that drafts are not being saved", async ({ user, page }) => {
  await page.addInitScript(BROKEN_STORAGE["is full"]);
  await user.open(ROOM);
  await user.enter("Width", 0);
  await expect(page.locator(".notice")).toHaveCount(2);
  await user.enter("Width", 6);
  await expect(page.locator(".notice")).toHaveText([/Drafts are not being saved/]);
});

test("Ctrl+O opens a file, and Ctrl+S saves all its boards", async ({ user, page }) => {
  const text = `${ROOM}\n${drawn(scattered(200, 0.3))}`;
  await user.open();
  const chooser = page.waitForEvent("filechooser");
  await user.choose("Menu", "New board");
  await user.type("Control+o");
  await (await chooser).setFiles({ name: "a.txt", mimeType: "", buffer: Buffer.from(text) });
  await user.button("Open").click();
  await user.expectRows("S...E/.....");
  const download = page.waitForEvent("download");
  await user.type("Control+s");
  expect(await readFile(await (await download).path(), "utf8")).toBe(text);
});

/** Each runs in a worker, and strikes in the middle of its next job. */
const DEATHS = {
  throws: () => {
    self.postMessage = () => reportError(new Error("dead"));
  },
  traps: () => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  },
};

for (const [death, arrange] of Object.entries(DEATHS)) {
  test(`a worker that ${death} is replaced, and the board stays`, async ({ page }) => {
    const user = new User(page);
    await user.open(drawn("S.E"));
    await user.expectCounts("3 3 3");
    for (const worker of page.workers()) await worker.evaluate(arrange);
    const replaced = page.waitForEvent("worker");
    await user.open(drawn("S..E"));
    await replaced;
    await user.expectCounts("4 4 4");
    await user.expectRows("S..E");
  });
}
