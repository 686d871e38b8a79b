import { describe, expect, test } from "vitest";
import { cornice, prints } from "./cornice.js";

const generate = (line) => cornice(["generate", ...line.split(" ")]);

describe("the default format", () => {
  test.each([
    ["maze --size 9x6", /^1\n9 6\n([#.SE]{9}\n){6}$/],
    ["curling --size 6x5 --throws 4", /^6 5\n([0-3]( [0-3]){5}\n){5}0 0\n$/],
  ])("is judge input for %s", (request, form) => {
    expect(generate(`--seed 1 --rules ${request}`)).toEqual(prints(expect.stringMatching(form)));
  });

  test.each([
    ["ice", 4],
    ["curling", 11],
  ])("keeps the rules and the limit for %s in %i", (rules, count) => {
    const { stdout } = generate(`--seed 1 --rules ${rules} --size 10x10 --throws ${count}`);
    const solution = JSON.parse(cornice(["solve", "--json"], stdout).stdout);
    expect(solution).toMatchObject({ rules, routes: { shortest: { count } } });
  });
});

test("a chosen format notes what it loses", () => {
  const run = generate("--rules ice --size 5x5 --seed 1 --format judge");
  expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining("has no ice") });
});

test("a picked seed is noted, and makes the puzzle again", () => {
  const { stdout, stderr } = generate("--rules maze --size 21x21");
  const [, seed] = stderr.match(/^cornice: seed (\d+)\n$/);
  expect(generate(`--rules maze --size 21x21 --seed ${seed}`)).toEqual(prints(stdout));
});

test("--count takes one seed after another", () => {
  const links = (more) =>
    generate(`--rules maze --size 15x12 --format link --base https://example.org/ ${more}`).stdout;
  const each = [4294967294, 4294967295, 0].map((seed) => links(`--seed ${seed}`));
  expect(each[0]).toMatch(/^https:\/\/example\.org\/#/);
  expect(links("--seed 4294967294 --count 3")).toBe(each.join(""));
});

test.each([
  ["--rules maze", 2, "--size is required"],
  ["--rules maze --size 9", 2, "expected WxH"],
  ["--rules maze --size 4294967305x9", 2, "limit of 4096"],
  ["--rules maze --size 9x9 --count 0", 2, "from 1 to"],
  ["--rules maze --size 4096x4096 --count 5", 2, "squares in all"],
  ["--rules maze --size 9x9 --style twisty", 2, "winding|unbiased|braided|rooms|scattered"],
  ["--rules maze --size 9x9 --throws 3", 2, "only to curling, ice"],
  ["--rules curling --size 3x3 --throws 30", 2, /nearest par found is \d.*none can be above 8/],
  ["--rules curling --size 2x2 --throws 3", 3, /nearest par found is \d/],
])("%s prints nothing and exits with %i", (line, status, why) => {
  const run = generate(line);
  expect(run).toMatchObject({ status, stdout: "" });
  expect(run.stderr).toMatch(why);
});
