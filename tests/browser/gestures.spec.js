import { cornice, drawn, expect, PHONE, test } from "./support.js";

const FIELD = "S......../........./........./........./........./........./........E";

/** Presses twice in one place, and lets what the first press began come to an end in between. */
async function pressTwice(control, press, between) {
  const { x, y, width, height } = await control.boundingBox();
  const page = control.page();
  // The second press must be as prompt as a person's, however slow the machine is.
  const session = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  const point = { x: x + width / 2, y: y + height / 2 };
  await press(session, point, timestamp);
  await between();
  await press(session, point, timestamp + 0.2);
}

async function click(session, point, timestamp) {
  for (const type of ["mousePressed", "mouseReleased"]) {
    const event = { type, ...point, timestamp, button: "left", clickCount: 1 };
    await session.send("Input.dispatchMouseEvent", event);
  }
}

async function tap(session, point, timestamp) {
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  await send("touchStart", [point]);
  await send("touchEnd", []);
}

test("the press that closes a menu draws nothing, and keeps Redo", async ({ user, page }) => {
  await user.open(drawn(FIELD));
  await user.drag([3, 3]);
  await user.button("Undo").click();
  await user.button("Menu").click();
  await user.drag([1, 5]);
  await expect(page.getByRole("menu")).toBeHidden();
  await expect(user.button("Redo")).toBeEnabled();
  await user.expectRows(FIELD);
});

test("a double click in a dialog leaves the board beneath alone", async ({ user }) => {
  await user.open(drawn(FIELD));
  await user.button("Generate").click();
  const add = user.dialog.getByRole("button", { name: "Add to the pack" });
  await pressTwice(add, click, () => expect(user.dialog).toBeHidden());
  await user.button("Undo").click();
  await expect(user.page.getByRole("listbox")).toBeHidden();
});

test("a double click on the board is two clicks", async ({ user, page }) => {
  await user.open(drawn(FIELD));
  const { x, y } = await user.pointOf([3, 3]);
  await page.mouse.dblclick(x, y);
  await user.button("Undo").click();
  await user.expectColour(3.5, 3.5, "hedge");
});

test("a held Enter presses one thing", async ({ user, page }) => {
  await user.open(drawn(FIELD));
  await user.button("Menu").focus();
  for (const _ of ["pressed", "held", "held"]) await page.keyboard.down("Enter");
  await expect(page.getByRole("menu")).toBeVisible();
  await user.expectRows(FIELD);
});

test("an input method's Escape leaves a dialog open", async ({ user, page }) => {
  await user.open(drawn(FIELD));
  await user.openImport();
  const session = await page.context().newCDPSession(page);
  await page.getByLabel("Text to import").focus();
  await session.send("Input.imeSetComposition", {
    text: "めい",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await page.keyboard.press("Escape");
  await expect(user.dialog).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap after a win takes no hint, and undoes nothing", async ({ user, page }) => {
    const levels = [drawn("S.E", "ice"), drawn("E..S", "ice")].join("\n");
    const link = cornice(["convert", "--format", "link", "--play", "--pack"], levels);
    await user.open(undefined, `./#${link.split("#")[1]}`);
    const won = page.getByRole("status", { name: "Result" });

    await user.type("ArrowRight");
    await pressTwice(user.button("Next"), tap, () => expect(won).toBeEmpty());
    await user.type("ArrowLeft");
    await expect(won.getByRole("heading")).toHaveText("On par, with no hints");

    await pressTwice(user.button("Play again"), tap, () => expect(won).toBeEmpty());
    await expect(user.button("Restart")).toBeDisabled();
  });
});
