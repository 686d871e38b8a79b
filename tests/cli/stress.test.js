import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cornice, prints } from "./cornice.js";

const built = (name) => `build/native/tests/programs/${name}`;
const stress = (rules, command, options = []) =>
  cornice(["stress", "--rules", rules, ...options, "--", ...command]);
const scratch = (name) => join(mkdtempSync(join(tmpdir(), "cornice-")), name);
const sizesOf = (input) =>
  cornice(["solve", "--json"], input).stdout.trimEnd().split("\n").map(JSON.parse);

const NO_NAME = "No known mistake fits";
const WRONG = [
  ["curling_dfs", "swapped", "width and height swapped"],
  ["curling_dfs", "nine", "tenth throw is refused"],
  ["curling_dfs", "eleven", "eleventh throw is allowed"],
  ["curling_dfs", "unlimited", "limit is ignored"],
  ["curling_dfs", "touching", "touching block"],
  ["curling_dfs", "unbroken", "block is not removed"],
  ["curling_dfs", "unrestored", "not restored"],
  ["curling_dfs", "on-block", "block's square"],
  ["curling_dfs", "over-goal", "only when stopped on"],
  ["curling_dfs", "edge", "edge stops"],
  ["curling_dfs", "start", "start is not treated as open"],
  ["curling_dfs", "visited", "marked as visited"],
  ["curling_bfs", "", "marked as visited"],
  ["curling_dfs", "first", "first solution"],
  ["curling_dfs", "last", "last solution"],
  ["curling_dfs", "stale-best", "best answer is left over", { boards: 2 }],
  ["curling_dfs", "stale-edge", "board is left over", { boards: 2 }],
  ["curling_dfs", "long-slide", NO_NAME],
  ["candy_corn", "swapped", "width and height swapped"],
  ["candy_corn", "hands", "hands swapped"],
  ["candy_corn", "moves", "moves counted"],
  ["candy_corn", "depth", "dead ends not counted"],
  ["candy_corn", "distinct", "repeats not counted"],
  ["candy_corn", "turns", "turns counted"],
  ["candy_corn", "heading", "wrong first heading"],
  ["candy_corn", "terminator", "outside the board"],
  ["candy_corn", "stale-marks", "marks are left over", { boards: 2 }],
  ["candy_corn", "never-west", NO_NAME],
  ["candy_corn", "short-walk", NO_NAME, { squares: 500 }],
];

describe("stress", { timeout: 90_000 }, () => {
  test.for(WRONG)("%s %s is caught and shrunk", ([name, bug, verdict, size]) => {
    const { boards = 1, squares = 49 } = size ?? {};
    const rules = name === "candy_corn" ? "maze" : "curling";
    const { status, stdout, stderr } = stress(rules, [built(name), bug], ["--duration", "60"]);
    expect(status).toBe(1);
    expect(stderr).toMatch(verdict === NO_NAME ? NO_NAME : new RegExp(`Likely.*${verdict}`));
    expect(stderr).not.toContain("Or:");

    const sizes = sizesOf(stdout);
    expect(sizes).toHaveLength(boards);
    for (const { width, height } of sizes) expect(width * height).toBeLessThanOrEqual(squares);
    const given = spawnSync(built(name), [bug], { input: stdout, encoding: "utf8" }).stdout;
    const expected = cornice(["solve"], stdout).stdout;
    expect(given).not.toBe(expected);
    const link = stderr.match(/http\S+/)[0];
    expect(cornice(["convert", "--format", "judge", link]).stdout).toBe(stdout);
  });

  test.for([
    ["maze", "candy_corn"],
    ["curling", "curling_dfs"],
  ])("a right %s program passes", ([rules, name]) => {
    const run = stress(rules, [built(name)], ["--duration", "1", "--time-limit", "60"]);
    expect(run).toMatchObject({ status: 0, stdout: "" });
    expect(run.stderr).toMatch(/passed: no difference on \d+ boards/);
  });

  test.for([
    ["sleep 60", /timed out.*0\.3 s[\s\S]*never read its input/],
    ["yes", /flooded its output/],
    ["cat >/dev/null; echo oops >&2; kill -SEGV $$", /crashed with signal 11[\s\S]*oops/],
    ["cat >/dev/null; exit 7", /exit status 7/],
    ["true", /never read its input[\s\S]*missing output/],
  ])("`%s` gets a clear message", ([script, message]) => {
    const run = stress("curling", ["sh", "-c", script], ["--time-limit", "0.3"]);
    expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
    expect(sizesOf(run.stdout)).toMatchObject([{ width: 2, height: 1 }]);
  });

  test.for([
    ['[print(1) for _ in "a"]', "[a,b]", "[[aa]]", "[]"],
    ["", "{}", "%%", "++", "--", "--seed"],
  ])("the program gets its arguments unchanged: %s", (given) => {
    const seen = scratch("seen");
    stress("curling", ["sh", "-c", `printf '<%s>' "$@" >${seen}; exit 1`, "sh", ...given]);
    expect(readFileSync(seen, "utf8")).toBe(given.map((argument) => `<${argument}>`).join(""));
  });

  test("the time that a program takes to start is not held against it", () => {
    const script = `sleep 1.6; exec ${built("candy_corn")}`;
    const run = stress("maze", ["sh", "-c", script], ["--duration", "0.1"]);
    expect(run).toMatchObject({ status: 0, stderr: expect.stringMatching(/takes .* s.*passed/s) });
  });

  test.for([
    [
      "a sanitizer's report from its start",
      "seq 5000; echo ERROR: AddressSanitizer; seq 900",
      /error:\n {2}ERROR: AddressSanitizer\n {2}1\n/,
    ],
    [
      "both ends of other errors",
      "echo Traceback; seq 900; echo IndexError",
      /error:\n {2}Traceback\n.*….*IndexError/s,
    ],
  ])("it quotes %s", ([, script, quote]) => {
    expect(stress("maze", ["sh", "-c", `(${script}) >&2; exit 1`]).stderr).toMatch(quote);
  });

  test("a missing program is bad usage, and no shell reads the command", () => {
    const mark = scratch("mark");
    const run = stress("maze", [`touch ${mark}`]);
    expect(run).toMatchObject({ status: 2, stdout: "" });
    expect(run.stderr).toContain("cannot start touch");
    expect(existsSync(mark)).toBe(false);
  });

  const alive = (file) =>
    readFileSync(file, "utf8")
      .match(/\d+/g)
      .filter((id) => existsSync(`/proc/${id}`));

  test.runIf(process.platform === "linux")("no process is left behind", async () => {
    const ids = scratch("ids");
    const script = `sleep 60 & echo $! >>${ids}; setsid sleep 60 & echo $! >>${ids}`;
    expect(stress("maze", ["sh", "-c", script]).status).toBe(1);
    expect(alive(ids)).toEqual([]);

    writeFileSync(ids, "");
    const options = ["--rules", "maze", "--time-limit", "60", "--", "sh", "-c", `${script}; wait`];
    const running = spawn("build/native/cornice", ["stress", ...options]);
    await expect.poll(() => readFileSync(ids, "utf8"), { timeout: 30_000 }).toMatch(/\n.*\n/);
    let said = "";
    running.stderr.on("data", (text) => (said += text));
    running.kill("SIGINT");
    expect(await new Promise((resolve) => running.on("close", resolve))).toBe(3);
    expect(said).toContain("interrupted: no difference on 0 boards so far");
    expect(alive(ids)).toEqual([]);
  });
});

describe("check", () => {
  const input = scratch("input.txt");
  writeFileSync(input, "2 1\n3 2\n6 1\n1 1 2 1 1 3\n0 0\n");

  test("the right output passes", () => {
    expect(cornice(["check", input, "-"], " 1\r\n\r\n-1")).toEqual(
      prints("No difference on 2 boards.\n"),
    );
  });

  test("each difference is listed, with the likely mistake and a link", () => {
    const { status, stdout } = cornice(["check", input, "-"], "1\n3\n");
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^board 2: expected -1, given 3\n\nLikely mistake: throwing at a touching/,
    );
    expect(cornice(["convert", "--format", "judge", stdout.match(/http\S+/)[0]]).stdout).toBe(
      "3 1\n2 1 3\n0 0\n",
    );
  });

  test("output of the wrong shape is named as such", () => {
    expect(cornice(["check", input, "-"], "one\n-1\n0\n").stdout).toContain(
      "board 1: expected 1, given one (not a number)\n" +
        "after the last board: expected nothing, given 0 (extra output)\n\nNo known mistake fits.",
    );
  });

  test("source code is not taken for output", () => {
    const run = cornice(["check", input, "web/learn/solutions/poj3009_dfs.cpp"]);
    expect(run).toMatchObject({ status: 2, stdout: "" });
    expect(run.stderr).toMatch(/source code.*cornice stress/);
  });

  test("a mistake that needs two boards links both", () => {
    const link = cornice(["check", input, "-"], "1\n1\n").stdout.match(/http\S+/)[0];
    expect(sizesOf(link)).toHaveLength(2);
  });

  test("a missing file is bad usage", () => {
    expect(cornice(["check", input, "absent.txt"])).toMatchObject({ status: 2, stdout: "" });
  });
});
