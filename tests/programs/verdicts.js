// Programs for each kind of verdict, made from the reference solutions. `says` is what the page
// must say, and `at` is part of the line that it must point to first. `native` is how the program
// fares under g++ and `cornice stress`, where that is certain.
import { readFileSync } from "node:fs";

const solution = (name) => readFileSync(`web/learn/solutions/${name}`, "utf8");

/** Gives a function that replaces pieces of the source: the old, the new, the old, the new… */
const editorOf =
  (source) =>
  (...pieces) => {
    let edited = source;
    for (let at = 0; at < pieces.length; at += 2) {
      if (!edited.includes(pieces[at])) throw new Error(`the solution has no ${pieces[at]}`);
      edited = edited.replace(pieces[at], () => pieces[at + 1]);
    }
    return edited;
  };

const maze = editorOf(solution("poj3083.cpp"));
const curling = editorOf(solution("poj3009_dfs.cpp"));
const pythonMaze = editorOf(solution("poj3083.py"));
const pythonCurling = editorOf(solution("poj3009_dfs.py"));

const RIGHT = /^Right on all [\d,]+ boards\.$/;

const numbered = (source) =>
  source
    .split("\n")
    .map((line, at) => `${String(at + 1).padStart(3)} ${line}`)
    .join("\n");

const EARLY_READ = [
  "isOnBoard(r, c) && board[r][c] == blockMark",
  "board[r][c] == blockMark && isOnBoard(r, c)",
];
const RECURSIVE_WALK = [
  "int followWall(int row, int column, int hand) {",
  `int walk(int row, int column, int heading, int hand) {
  if (maze[row][column] == 'E') return 1;
  heading = (heading + hand) % 4;
  while (!isOpen(row + stepRow[heading], column + stepColumn[heading])) heading = (heading + 4 - hand) % 4;
  return 1 + walk(row + stepRow[heading], column + stepColumn[heading], heading, hand);
}
int followWall(int row, int column, int hand) {`,
  "  int squares = 1;",
  "  return walk(row, column, heading, hand);\n  int squares = 1;",
];
const inMaze = (statements, headers = "") =>
  maze(
    "#include <cstring>",
    `#include <cstring>\n${headers}`,
    "int startRow = 0,",
    `${statements}\nint startRow = 0,`,
  );

const OTHER_PROBLEM = `#include <iostream>
#include <queue>
#include <string>
using namespace std;
string grid[50];
int far[50][50], h, w, y, x, gy, gx;
int main() {
  cin >> h >> w >> y >> x >> gy >> gx;
  for (int row = 0; row < h; row++) cin >> grid[row];
  queue<int> open;
  for (open.push(--y * 50 + --x); !open.empty(); open.pop())
    for (int way = 0; way < 4; way++) {
      int r = open.front() / 50, c = open.front() % 50;
      int nr = r + (way == 2) - (way == 3), nc = c + (way == 0) - (way == 1);
      if (grid[nr][nc] != '.' || far[nr][nc]) continue;
      far[nr][nc] = far[r][c] + 1;
      open.push(nr * 50 + nc);
    }
  cout << far[gy - 1][gx - 1] << endl;
}
`;

export const CPP = {
  "a right maze solver": { source: maze(), says: RIGHT, native: "passes" },
  "a right curling solver": { source: curling(), says: RIGHT, native: "passes" },
  "a read before the test of its bounds": {
    source: curling(...EARLY_READ),
    says: /^Right on all.*reads index (-1|20) of an array of size 20/,
    at: "The stone touches",
    native: "passes",
  },
  "that read, and width and height swapped": {
    source: curling(...EARLY_READ, "&width, &height", "&height, &width"),
    says: /width and height swapped/,
    native: "fails",
  },
  "an address past a row": {
    source: maze(
      "#include <cstring>",
      "#include <algorithm>",
      "memset(squares, 0, sizeof squares)",
      "std::fill(squares[0], &squares[maxSide][0], 0)",
    ),
    says: RIGHT,
    native: "passes",
  },
  "a harmless write past a row": {
    source: inMaze("static int spare[3][4]; spare[0][4 + width % 2] = 1;"),
    says: /^Right on all.*A judge may still refuse.*writes to index [45] of an array of size 4/,
    at: "spare",
    native: "passes",
  },
  "a recursive walk": { source: maze(...RECURSIVE_WALK), says: RIGHT, native: "passes" },
  "a recursion that runs away on the largest boards": {
    source: maze(...RECURSIVE_WALK, "row < height &&", "row < height && row < 39 &&"),
    says: /recursion never ends/,
    native: "fails",
  },
  "a right recursion that the browser cannot hold": {
    source: maze(
      ...RECURSIVE_WALK,
      "int walk(",
      "int relay(int, int, int, int, int);\nint walk(",
      "1 + walk(",
      "1 + relay(4, ",
      "int followWall(",
      "int relay(int n, int r, int c, int d, int hand) { return n ? relay(n - 1, r, c, d, hand) : walk(r, c, d, hand); }\nint followWall(",
    ),
    says: /^Not fully checked: \d+ boards? could not be tried.*Open one/,
    native: "passes",
  },
  "arguments that need to be worked out from the left": {
    source: maze(
      "queueRow[tail] =",
      "if (maze[nextRow][nextColumn] == '.') maze[nextRow][nextColumn] = '#';\nqueueRow[tail] =",
    ),
    says: /works out a call's arguments from the right/,
    at: "printf",
    native: "fails",
  },
  "arguments that need to be worked out from the right": {
    source: curling(
      "int main",
      'int next() { int n = 0; scanf("%d", &n); return n; }\nbool sized(int h, int w) { height = h; return width = w; }\nint main',
      'scanf("%d %d", &width, &height) == 2 && width > 0',
      "sized(next(), next())",
    ),
    says: RIGHT,
    native: "passes",
  },
  "an unset local": {
    source: maze("int squares = 1;", "int squares;\n  squares++;"),
    says: /wrong answer.*squares is read before it is set/,
    at: "int squares;",
    native: "fails",
  },
  "all answers on one line": {
    source: curling('"%d\\n"', '"%d "'),
    says: /^The numbers are right, but not on the right lines/,
    native: "fails",
  },
  "trailing blanks": { source: curling('"%d\\n"', '"%d \\r\\n"'), says: RIGHT, native: "passes" },
  "a global that is over the memory limit": {
    source: inMaze(
      "static int big[4500][4500], once;\nif (!once++) for (int i = 0; i < 4500; i++) for (int j = 0; j < 4500; j += 500) big[i][j] = 0;",
    ),
    says: /over the memory limit.*64 MiB/,
    at: "big[i][j]",
  },
  "such a global, hardly used": {
    source: inMaze("static int big[5000][5000]; big[height][width]++;"),
    says: RIGHT,
    native: "passes",
  },
  "a local array that is too large": {
    source: maze("int squares[maxSide][maxSide]", "int squares[2000][2000]"),
    says: /overflowed its stack.*local array squares.*1 MiB/,
    at: "[2000]",
    native: "fails",
  },
  "newer C++, a missing header and fflush(stdin)": {
    source: maze(
      "#include <cstring>",
      "",
      "const int row =",
      "const auto row =",
      "return 0;",
      "fflush(stdin);",
    ),
    says: /^Right on all.*memset without #include <cstring>.*only C\+\+98.*fflush\(stdin\)/,
    at: "memset",
  },
  "a division by zero": {
    source: inMaze("height += 100 / (width - 7) / 999;"),
    says: /crashed.*divides by zero/,
    at: "width - 7",
    native: "fails",
  },
  "an index far outside the memory": {
    source: inMaze("height += maze[width == 7 ? 1 << 24 : 0][0] / 999;"),
    says: /crashed.*memory that is not its own/,
    at: "1 << 24",
  },
  "an empty queue": {
    source: inMaze("std::queue<int> q; if (width != 7) q.push(0);\nq.pop();", "#include <queue>"),
    says: /crashed.*pops from an empty queue/,
    at: "q.pop",
  },
  "an assertion": {
    source: inMaze("assert(width < 30);", "#include <cassert>"),
    says: /crashed.*assert\(width < 30\) fails/,
    at: "assert(",
    native: "fails",
  },
  "a call of at": {
    source: inMaze("std::vector<int>(30).at(height);", "#include <vector>"),
    says: /crashed.*out_of_range/,
    at: ".at(",
    native: "fails",
  },
  "an outer loop that never ends": {
    source: maze("while (maze[row][column] != 'E')", "while (maze[row][column] != 'e')"),
    says: /timed out.*still in this loop/,
    at: "'e'",
    native: "fails",
  },
  "a flood": {
    source: inMaze('while (width == 7)\nprintf("%d %d %d\\n", 1, 2, 3);'),
    says: /flooded.*still in this loop/,
    at: "width == 7",
    native: "fails",
  },
  "a program for another problem": {
    source: OTHER_PROBLEM,
    says: /^This seems to be a program for some other problem/,
  },
  "a blog's numbers and its last line": {
    source: `${numbered(curling())}\n\nView Code`,
    says: /^The program does not compile\. Line \d+ This line is not code[^.]*\.[^.]*\.$/,
    at: "View Code",
  },
  "another language": {
    source: "import java.util.*;\npublic class Main { public static void main(String[] a) {} }",
    says: /cannot run.*Java.*cornice stress/,
  },
};

const PYTHON_WALK = [
  "    squares = 1\n",
  `    def walk(square, heading):
        if square == goal:
            return 1
        heading = (heading + hand) % 4
        while not step(maze, square, heading):
            heading = (heading - hand) % 4
        return 1 + walk(step(maze, square, heading), heading)

    return walk(square, heading)
`,
];
const DEEP = ["from collections", "import sys\nsys.setrecursionlimit(10**7)\nfrom collections"];

export const PYTHON = {
  "a right maze solver": { source: pythonMaze(), says: RIGHT },
  "a right curling solver": { source: pythonCurling(), says: RIGHT },
  "a blog's numbers": { source: numbered(pythonCurling()), says: RIGHT },
  "hands swapped": {
    source: pythonMaze("= -1, 1", "= 1, -1"),
    says: /wrong answer.*hands swapped/,
  },
  "a limit of nine": {
    source: pythonCurling("LIMIT = 10", "LIMIT = 9"),
    says: /tenth throw is refused/,
  },
  "an index of -1 that wraps round": {
    source: pythonCurling(
      "if not (0 <= r < height and 0 <= c < width)",
      "if not (r < height and c < width)",
    ),
    says: /wrong answer/,
  },
  "an index past the end": {
    source: pythonMaze("row < len(maze)", "row <= len(maze)"),
    says: /crashed.*IndexError: list index out of range.*Right: 3 3 3/,
    at: "if inside and",
  },
  "a walk past the recursion limit": {
    source: pythonMaze(...PYTHON_WALK),
    says: /overflowed its stack.*sys\.setrecursionlimit/,
  },
  "that walk with the limit raised": { source: pythonMaze(...PYTHON_WALK, ...DEEP), says: RIGHT },
  "a recursion that runs away": {
    source: pythonMaze(...PYTHON_WALK, ...DEEP, "if square == goal", "if square == [goal]"),
    says: /recursion never ends/,
  },
  "a cached recursion that runs away": {
    source: pythonMaze(
      ...PYTHON_WALK,
      ...DEEP,
      "if square == goal",
      "if square == [goal]",
      "    def walk",
      '    @__import__("functools").cache\n    def walk',
    ),
    says: /recursion never ends/,
  },
  "an outer loop that never ends": {
    source: pythonMaze("while square != goal", "while square != [goal]"),
    says: /timed out.*still in this loop.*3 times as long/,
    at: "[goal]",
  },
  "too much memory": {
    source: pythonMaze("LEFT, RIGHT =", "table = [[0] * 9999 for _ in range(9999)]\nLEFT, RIGHT ="),
    says: /over the memory limit.*64 MiB/,
    at: "9999",
  },
  "a missing colon": {
    source: pythonMaze("while square != goal:", "while square != goal"),
    says: /does not compile.*expected ':'/,
    at: "while square",
  },
  "a blog's last line": { source: `${pythonMaze()}复制代码\n`, says: /not code/, at: "复制代码" },
  NumPy: {
    source: `import numpy\n${pythonMaze()}`,
    says: /cannot run.*numpy.*cornice stress/,
    at: "numpy",
  },
  "a program for another problem": {
    source: 'h, w = map(int, input().split())\nprint("Yes" if "#" in input() else "No")\n',
    says: /some other problem/,
  },
};
