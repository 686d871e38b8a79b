import { execFileSync } from "node:child_process";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Runs the native command, which is the tests' second opinion on what the page holds. */
export const cornice = (args, input) =>
  execFileSync("build/native/cornice", args, { input, maxBuffer: 2 ** 28, stdio: "pipe" })
    .toString()
    .trimEnd();

/** A `text` file from rows separated by `/`. */
export function drawn(rows, rules = "maze", limit = rules === "curling" ? 10 : undefined) {
  const lines = rows.split("/");
  const header = [`rules: ${rules}`, `size: ${lines[0].length}x${lines.length}`];
  if (limit) header.push(`max-throws: ${limit}`);
  return ["cornice 1", ...header, ...lines, ""].join("\n");
}

/** Rows with seeded random walls, an open corner at each end, and the start and goal in them. */
export function scattered(side, density, seed = 1) {
  let state = seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const square = (x, y) => {
    if (x === y && (x === 1 || x === side - 2)) return x === 1 ? "S" : "E";
    const corner = Math.max(x, y) < 3 || Math.min(x, y) > side - 4;
    return !corner && random() < density ? "#" : ".";
  };
  const row = (y) => Array.from({ length: side }, (_, x) => square(x, y)).join("");
  return Array.from({ length: side }, (_, y) => row(y)).join("/");
}

/** Curling with a loose corner to wander in, and solid blocks all round: too deep to prove. */
export function deepRink() {
  const square = (x, y) => {
    if (x === y && (x === 1 || x === 62)) return x === 1 ? "S" : "E";
    return x + y > 3 && (Math.max(x, y) > 20 || (x * 7 + y * 13 + x * y) % 5 < 2) ? "#" : ".";
  };
  const row = (y) => Array.from({ length: 64 }, (_, x) => square(x, y)).join("");
  return Array.from({ length: 64 }, (_, y) => row(y)).join("/");
}

export const fragmentOf = (input) =>
  `#${cornice(["convert", "--format", "link"], input).split("#")[1]}`;

export const fragmentToPlay = (input) =>
  `#${cornice(["convert", "--format", "link", "--play"], input).split("#")[1]}`;

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export const STATEMENT_MAZE =
  "########/#......#/#.####.#/#.####.#/#.####.#/#.####.#/#...#..#/#S#E####";

/** The page, as a person sees and uses it. */
export class User {
  constructor(page) {
    this.page = page;
    this.canvas = page.locator(".board canvas");
    this.results = page.getByRole("region", { name: "Results" });
    this.dialog = page.getByRole("dialog");
  }

  async open(input, address = "./") {
    await this.page.goto(address + (input ? fragmentOf(input) : ""));
    await this.canvas.first().waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  mode(name) {
    return this.page.getByRole("group", { name: "Mode" }).getByRole("button", { name });
  }

  /** On a phone, opens the sheet with the board's settings. */
  openSettings() {
    return this.page.getByRole("button", { name: /^Board settings/ }).click();
  }

  /** A statement's examples, in Draw. */
  async openExamples(problem) {
    await this.mode("Code").click();
    const turn = this.button("Board");
    if (await turn.isVisible()) await turn.click();
    await this.button(`${problem} examples`).click();
    await this.button("Next board").waitFor();
    await this.mode("Draw").click();
  }

  async choose(menu, item) {
    await this.button(menu).click();
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  async enter(label, value) {
    await this.page.getByLabel(label, { exact: true }).fill(String(value));
    await this.page.keyboard.press("Enter");
  }

  /** On a phone it is in the menu. */
  async openImport() {
    const { width, height } = this.page.viewportSize();
    await (width > 760 && height > 500
      ? this.button("Import").click()
      : this.choose("Menu", "Import"));
  }

  async importText(text) {
    await this.openImport();
    await this.page.getByLabel("Text to import").fill(text);
    await this.button("Open").click();
  }

  async importFile(content) {
    await this.openImport();
    const chooser = this.page.waitForEvent("filechooser");
    await this.button("Choose a file…").click();
    await (await chooser).setFiles({ name: "a.txt", mimeType: "", buffer: Buffer.from(content) });
    await this.button("Open").click();
  }

  /** Where the middle of a square is on the screen, going by how the canvas was last painted. */
  pointOf([x, y]) {
    return this.canvas.evaluate(
      async (canvas, [x, y]) => {
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        const point = canvas.getContext("2d").getTransform().transformPoint({ x, y });
        const box = canvas.getBoundingClientRect();
        return { x: box.x + point.x / devicePixelRatio, y: box.y + point.y / devicePixelRatio };
      },
      [x + 0.5, y + 0.5],
    );
  }

  async moveTo(square) {
    const { x, y } = await this.pointOf(square);
    await this.page.mouse.move(x, y);
  }

  /** Presses on the first square, and jumps to each of the others with a single event. */
  async press(first, ...rest) {
    await this.moveTo(first);
    await this.page.mouse.down();
    for (const square of rest) await this.moveTo(square);
  }

  async drag(...squares) {
    await this.press(...squares);
    await this.page.mouse.up();
  }

  /** Each step lists where the fingers are, in screen pixels. They all lift after the last. */
  async touch(...steps) {
    const session = await this.page.context().newCDPSession(this.page);
    const send = (type, points) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
      });
    for (const [index, points] of steps.entries()) {
      await send(
        points.length > (steps[index - 1]?.length ?? 0) ? "touchStart" : "touchMove",
        points,
      );
    }
    await send("touchEnd", []);
  }

  async type(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** A square's side on the screen. */
  async scale() {
    return (await this.pointOf([1, 0])).x - (await this.pointOf([0, 0])).x;
  }

  /** The canvas's colour at a point given in squares, as `#rrggbb`. */
  colourAt(x, y) {
    return this.canvas.evaluate(
      (canvas, at) => {
        const context = canvas.getContext("2d");
        const point = context.getTransform().transformPoint(at);
        const pixel = context.getImageData(point.x, point.y, 1, 1).data.slice(0, 3);
        return `#${[...pixel].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
      },
      { x, y },
    );
  }

  async expectColour(x, y, name) {
    const colour = await this.page.evaluate(
      (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`),
      name,
    );
    await expect.poll(() => this.colourAt(x, y)).toBe(colour);
  }

  expectCounts(counts) {
    return expect(this.results.locator(".count")).toHaveText(counts.split(" "));
  }

  /** The board that the address bar opens on, as rows separated by `/`. */
  rows() {
    if (!this.page.url().includes("#")) return undefined;
    const boards = cornice(["convert", "--format", "text"], this.page.url()).split("\n\n");
    const lines = boards[(new URL(this.page.url()).searchParams.get("board") ?? 1) - 1].split("\n");
    return lines.filter((line) => /^[#.SE]+$/.test(line)).join("/");
  }

  expectRows(rows) {
    return expect.poll(() => this.rows()).toBe(rows);
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ).toEqual([]);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

export async function newTab(context, address = "./") {
  const user = new User(await context.newPage());
  await user.open(undefined, address);
  return user;
}

/** Every test also fails on a console error, or on a request for anything but the page. */
export const test = base.extend({
  /** A pattern for the other addresses that a test may ask for. */
  allowed: [undefined, { option: true }],
  user: async ({ page, context, allowed }, use) => {
    const faults = [];
    context.on("weberror", (event) => faults.push(event.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      const local =
        /^(blob|data):|localhost:\d+\/(cornice\/)?editor\.js$/.test(request.url()) ||
        allowed?.test(request.url());
      if (!local && !request.isNavigationRequest()) faults.push(request.url());
    });
    await use(new User(page));
    expect(faults).toEqual([]);
  },
});
