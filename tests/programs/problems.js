// A right program for each shipped problem, in `problems/`, and two mistakes to plant in each: the
// piece to replace, what takes its place, and what the report must say.
import { readFileSync } from "node:fs";

const MISTAKES = {
  "abc007c.cpp": [
    ["sy--, sx--, gy--, gx--;", "", /wrong origin/],
    [">> sy >> sx >> gy >> gx", ">> sx >> sy >> gx >> gy", /rows and columns swapped/],
  ],
  "atc001a.py": [
    ["h, w = map", "w, h = map", /rows and columns swapped/],
    [", (i, j - 1))", ")", /west/],
  ],
  "cses1193.cpp": [
    ["reverse(path.begin(), path.end());", "", /wrong answer/],
    ['"DURL"', '"DULR"', /wrong answer/],
  ],
  "poj3984.cpp": [
    ["(%d, %d)", "(%d,%d)", /no answer/],
    ["(step[x][y] && step[x][y] <= n)", "step[x][y]", /wrong answer/],
  ],
  "acwing844.cpp": [
    ["d[0][0] = 0", "d[0][0] = 1", /squares counted instead of moves/],
    ["y >= 0 &&", "y > 0 &&", /wrong answer/],
  ],
  "boj2178.py": [
    ["print(count[n - 1][m - 1])", "print(count[n - 1][m - 1] - 1)", /moves counted instead/],
    ["queue.popleft()", "queue.pop()", /wrong answer/],
  ],
  "p1746.cpp": [
    ["&s.x, &s.y, &t.x, &t.y", "&s.y, &s.x, &t.y, &t.x", /rows and columns swapped/],
    ["k <= 4", "k < 4", /west/],
  ],
  "b3625.py": [
    ["    dfs(x - 1, y)\n", "", /north/],
    ["x < 0 or ", "x < -1 or ", /wrong answer|exit status/],
  ],
  "oj2753.py": [
    ["(0, 0): 1", "(0, 0): 0", /moves counted instead/],
    ["r, c, *rows", "c, r, *rows", /rows and columns swapped/],
  ],
  "ybt1251.cpp": [
    ["memset(vis, 0, sizeof vis);", "", /marks left over/],
    ["return -1", "return 0", /no route/],
  ],
  "ybt1256.py": [
    ['"oop!"', '"oops!"', /no answer/],
    ["0 <= a < r", "a < r", /wrong answer|exit status/],
  ],
  "poj2312.cpp": [
    ["if (s[v.x][v.y] == 'B') v.t++;", "", /fewest moves taken for the least cost/],
    [" || s[v.x][v.y] == 'R'", "", /wrong answer/],
  ],
  "cf1598a.py": [
    ['"1" and bottom', '"1" or bottom', /wrong answer/],
    ["range(n))", "range(n - 2))", /wrong answer/],
  ],
  "p1825.py": [
    ['<= "Z"', '< "Z"', /wrong answer|exit status/],
    ["other if (a, b) == one else one", "other", /wrong answer|exit status/],
  ],
  "hdu1885.cpp": [
    ["[t.c][t.keys]", "[t.c][0]", /one mark a square/],
    ["t.keys |=", "t.keys =", /wrong answer/],
  ],
};

export const SOLVED = Object.entries(MISTAKES).map(([file, mistakes]) => {
  const source = readFileSync(`tests/programs/problems/${file}`, "utf8");
  const wrong = mistakes.map(([right, instead, says]) => {
    if (!source.includes(right)) throw new Error(`${file} has no ${right}`);
    return { source: source.replace(right, () => instead), says };
  });
  return { file, problem: file.split(".")[0], source, wrong };
});
