import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { cornice, prints } from "./cornice.js";

const golden = fileURLToPath(new URL("../golden/version1.txt", import.meta.url));

function judgeBoard(drawing) {
  const rows = drawing.split("/");
  const written = /[#.SE]/.test(drawing) ? rows : rows.map((row) => [...row].join(" "));
  return `${rows[0].length} ${rows.length}\n${written.join("\n")}\n`;
}
const mazes = (...drawings) => `${drawings.length}\n${drawings.map(judgeBoard).join("")}`;
const curling = (...drawings) => `${drawings.map(judgeBoard).join("")}0 0\n`;

const winding = "########/#......#/#.####.#/#.####.#/#.####.#/#.####.#/#...#..#/#S#E####";
const island = "#######/S.....#/#.....#/#..E..#/#.....#/#.....#/#######";
const elevenThrows = "2011111111113";

/** The largest curling board, mostly blocks: far too deep to finish before the first check. */
function denseRink() {
  const squares = Array.from({ length: 64 * 64 }, (_, at) => {
    const [x, y] = [at % 64, Math.floor(at / 64)];
    return x + y > 3 && (Math.max(x, y) > 20 || (x * 7 + y * 13 + x * y) % 5 < 2) ? "1" : "0";
  });
  squares[64 + 1] = "2";
  squares[64 * 62 + 62] = "3";
  return squares.join("").match(/.{64}/g).join("/");
}

describe("solve", () => {
  test("prints judge output and nothing else", () => {
    expect(cornice(["solve"], mazes(winding, island))).toEqual(prints("37 5 5\n-1 -1 6\n"));
    expect(cornice(["solve", "-"], curling("32", elevenThrows))).toEqual(prints("1\n-1\n"));
  });

  test("reads a file, a link and a bare fragment", () => {
    expect(cornice(["solve", golden])).toEqual(prints("17 17 9\n4\n1\n"));
    const link = cornice(["convert", "--format", "link"], mazes(winding)).stdout.trim();
    expect(cornice(["solve", link])).toEqual(prints("37 5 5\n"));
    expect(cornice(["solve", link.split("#")[1]])).toEqual(prints("37 5 5\n"));
  });

  test.each([
    [["--max-throws", "none"], curling(elevenThrows), "11\n"],
    [["--max-throws", "3"], curling("102113"), "-1\n"],
    [["--rules", "curling"], mazes("#.S##E"), "4\n"],
    [["--rules", "maze"], curling("203"), "3 3 3\n"],
    [["--start", "1,0", "--goal", "2,0"], mazes("S..E"), "2 4 2\n"],
  ])("obeys %j", (options, input, output) => {
    expect(cornice(["solve", ...options], input)).toEqual(prints(output));
  });

  test("--json prints an object a line, with its keys in order", () => {
    expect(cornice(["solve", "--json"], curling("102113")).stdout).toBe(
      '{"rules":"curling","width":6,"height":1,"routes":{"shortest":{"outcome":"solved","count":4,"moves":"WEEE"}}}\n',
    );
    const [looping, walled] = cornice(["solve", "--json"], mazes(island, "S#E"))
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line).routes);
    expect(Object.keys(looping)).toEqual(["left", "right", "shortest"]);
    expect(looping.left).toEqual({ outcome: "loops", moves: expect.stringMatching(/^[WNES]+$/) });
    expect(walled.shortest).toEqual({ outcome: "impossible" });
  });

  test("a stopped search prints ?, exits with 3 and spares the other boards", () => {
    const hurried = ["solve", "--max-throws", "none", "--time-limit", "0"];
    expect(cornice(hurried, curling("32", denseRink(), "102113"))).toEqual({
      status: 3,
      stdout: "1\n?\n4\n",
      stderr: expect.stringContaining("board 2: stopped, out of time"),
    });
    const { shortest } = JSON.parse(
      cornice([...hurried, "--json"], curling(denseRink())).stdout,
    ).routes;
    expect(shortest.outcome).toBe("stopped");
    expect(shortest.atLeast).toBeGreaterThan(0);
    expect(shortest).not.toHaveProperty("count");
  });

  test("Ctrl-C prints the bounds so far, and leaves the later boards", async () => {
    const running = spawn("build/native/cornice", ["solve", "--max-throws", "none"]);
    running.stdin.end(curling("32", denseRink(), "102113"));
    // The first answer is flushed once the long search is under way.
    await once(running.stdout, "readable");
    running.kill("SIGINT");
    const ending = [text(running.stdout), text(running.stderr), once(running, "close")];
    expect(await Promise.all(ending)).toEqual([
      "1\n?\n",
      expect.stringMatching(/board 2: stopped, interrupted; .* at least \d+.*\n.*board 2 of 3/),
      [3, null],
    ]);
  });

  test("notes an option that has no effect", () => {
    expect(cornice(["solve", "--max-throws", "3"], mazes("SE")).stderr).toContain("no effect");
  });
});

describe("convert", () => {
  test("text survives links, and judge input survives text", () => {
    const links = cornice([
      "convert",
      golden,
      "--format",
      "link",
      "--base",
      "file:///c.html",
    ]).stdout;
    expect(links).toMatch(/^(file:\/\/\/c\.html#\S+\n){3}$/);
    expect(cornice(["convert", "--format", "text"], links)).toEqual(
      prints(readFileSync(golden, "utf8")),
    );

    const input = curling("102/003", "32");
    const text = cornice(["convert", "--format", "text"], input).stdout;
    expect(cornice(["convert", "--format", "judge"], text)).toEqual(prints(input));
  });

  test("says what judge input loses", () => {
    expect(cornice(["convert", "--format", "judge", "--max-throws", "4"], curling("32"))).toEqual({
      status: 0,
      stdout: curling("32"),
      stderr: expect.stringContaining("does not keep the throw limit"),
    });
  });
});

describe("usage", () => {
  test("--help and --version", () => {
    expect(cornice(["--version"]).stdout).toMatch(/^cornice \d+\.\d+\.\d+\n$/);
    expect(cornice(["--help"])).toEqual(prints(expect.stringContaining("convert")));
    expect(cornice(["solve", "--help"])).toEqual(prints(expect.stringContaining("--time-limit")));
  });

  test.each([
    [[], "a command is required"],
    [["slove"], "slove"],
    [["solve", "--rules", "golf"], "--rules: unknown rules"],
    [["solve", "--max-throws", "0"], "--max-throws: the throw limit"],
    [["solve", "--time-limit", "nan"], "--time-limit: expected"],
    [["solve", "--start", "4294967296,0"], "--start: expected X,Y"],
    [["solve", "--goal", "9,9"], "the goal 9,9 is outside"],
    [["solve", "v1.txt"], "cannot open v1.txt"],
    [["solve", "."], "cannot read ."],
    [["solve", "v1-AAAAAAAAAAAA"], "the link"],
    [["convert"], "--format is required"],
    [["convert", "--format", "pdf"], "--format: unknown format"],
    [["convert", golden, "--format", "judge"], "both maze and curling"],
  ])("refuses %j", (args, cause) => {
    expect(cornice(args, mazes("SE"))).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });

  test("a bad board is reported before any answer", () => {
    expect(cornice(["solve"], mazes("SE", "SES"))).toEqual({
      status: 2,
      stdout: "",
      stderr: "cornice: board 2, line 5, column 3: a second start: the first is at 0,0\n",
    });
  });

  test("a failed write is an error", () => {
    const readOnly = openSync(golden, "r");
    for (const args of [["solve"], ["convert", "--format", "text"], ["--help"]]) {
      const { status, stderr } = cornice(args, mazes("SE"), { stdio: ["pipe", readOnly, "pipe"] });
      expect([status, stderr]).toEqual([2, expect.stringContaining("cannot write")]);
    }
    closeSync(readOnly);
  });
});
