import { readFileSync } from "node:fs";
import { load } from "cornice";
import { expect, test } from "vitest";
import { cornice, prints } from "./cornice.js";

const file = readFileSync("tests/golden/version2.txt", "utf8");
const convert = (options, input) => cornice(["convert", "--format", ...options.split(" ")], input);
const link = convert("link --pack", file).stdout.trim();

test("a pack's link is read like the file that it was made of", () => {
  expect(link).toMatch(/^\S+#v2-\S+$/);
  expect(convert(`text ${link}`)).toEqual(prints(file));
  const answers = cornice(["solve"], file).stdout;
  expect(cornice(["solve", link]).stdout).toBe(answers);
  expect(cornice(["check", link, "-"], answers).status).toBe(0);
});

test("--title sets the title, takes it away, or is refused", () => {
  const retitled = convert("link --pack --play --title Other", link).stdout;
  expect(convert("text", retitled).stdout).toMatch(/^cornice 3\ntitle: "Other"\nplay: yes\n/);
  expect(convert("link --pack", retitled)).toEqual(prints(retitled));
  expect(convert("text --title ", link).stdout).toMatch(/^cornice 1\nrules/);
  const refused = convert(`text --title ${"x".repeat(101)}`, link);
  expect(refused).toMatchObject({ status: 2, stdout: "" });
  expect(refused.stderr).toContain("at most 100 characters");
});

test("without --pack each board has its own link, and the lost title is noted", () => {
  const { stdout, stderr } = convert("link", link);
  expect(stdout).toMatch(/^(\S+#v1-\S+\n){6}$/);
  expect(stderr).toContain("add --pack");
});

test("JavaScript reads and writes the same pack", async () => {
  const { examine, write } = await load();
  const { puzzles, title } = examine(link);
  expect(title).toBe("First steps 迷路");
  expect(write(puzzles, "link", { pack: true, title })).toBe(link);
  expect(write(puzzles, "text", { title })).toBe(file);
  expect(() => write(Array(1001).fill(puzzles[0]), "link", { pack: true })).toThrow(
    expect.objectContaining({ code: "pack-too-many-boards" }),
  );
});

test("a released pack whose second board learns nothing from its first", async () => {
  const { read, write } = await load();
  const fragment = readFileSync("tests/golden/pack-links.txt", "utf8").split("\n")[3];
  const patterns = [(x, y) => (x ** 3 + 7 * y * y + x * y) % 11 < 5, (x, y) => (x + y) % 2 === 1];
  const wallsOf = (isWall) =>
    Uint8Array.from({ length: 900 }, (_, at) => at % 899 && isWall(at % 30, Math.floor(at / 30)));
  const puzzles = read(fragment);
  expect(puzzles.map(({ walls }) => walls)).toEqual(patterns.map(wallsOf));
  expect(write(puzzles, "link", { pack: true, base: "" })).toBe(`#${fragment}`);
});
