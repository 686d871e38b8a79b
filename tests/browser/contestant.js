import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const solution = (name) => readFileSync(`web/learn/solutions/${name}.cpp`, "utf8");

/** A solution in the style of the judge's day, with the library's names taken for its own. */
const MAZE = `#include <iostream>
#include <queue>
using namespace std;
int w, h, y1, x1, left, right, dist[40][40];
char map[40][41];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
bool open(int y, int x) { return y >= 0 && x >= 0 && y < h && x < w && map[y][x] != '#'; }
int walk(int y, int x, int d, int turn) {
  if (map[y][x] == 'E') return 1;
  for (d = (d + turn) % 4; !open(y + dy[d], x + dx[d]); d = (d + 4 - turn) % 4);
  return 1 + walk(y + dy[d], x + dx[d], d, turn);
}
int shortest() {
  memset(dist, 0, sizeof dist);
  queue<pair<int, int> > next;
  next.push(make_pair(y1, x1));
  for (dist[y1][x1] = 1; !next.empty(); next.pop()) {
    int y = next.front().first, x = next.front().second;
    if (map[y][x] == 'E') return dist[y][x];
    for (int d = 0; d < 4; d++) {
      if (!open(y + dy[d], x + dx[d]) || dist[y + dy[d]][x + dx[d]]) continue;
      dist[y + dy[d]][x + dx[d]] = dist[y][x] + 1;
      next.push(make_pair(y + dy[d], x + dx[d]));
    }
  }
}
void main() {
  int n;
  for (cin >> n; n--;) {
    cin >> w >> h;
    for (int y = 0; y < h; y++)
      for (int x = 0; x < w; x++)
        if (cin >> map[y][x], map[y][x] == 'S') y1 = y, x1 = x;
    int d = y1 == 0 ? 2 : y1 == h - 1 ? 0 : x1 == 0 ? 1 : 3;
    left = walk(y1, x1, d, 3), right = walk(y1, x1, d, 1);
    cout << left << " " << right << " " << shortest() << endl;
  }
  system("pause");
}
`;

function mazeWith(right, wrong) {
  expect(MAZE).toContain(right);
  return MAZE.replace(right, wrong);
}

export const PROGRAMS = {
  rightMaze: MAZE,
  rightCurling: solution("poj3009_dfs"),
  visitedSquares: readFileSync("tests/programs/curling_bfs.cpp", "utf8"),
  handsSwapped: mazeWith('left << " " << right', 'right << " " << left'),
  marksLeftOver: mazeWith(
    "memset(dist, 0, sizeof dist);",
    "static int once = !memset(dist, 0, 4);",
  ),
  missingSemicolon: mazeWith("  int n;", "  int n"),
};

/** A `User` in Code. */
export class Contestant {
  constructor(user) {
    this.user = user;
    this.source = user.page.getByRole("textbox", { name: "Your source" });
    this.actions = user.page.getByRole("region", { name: "Run and check" });
    this.button = this.actions.getByRole("button", { name: /^(Check|Download \d+ MB and check)$/ });
    this.verdict = user.page.getByRole("region", { name: "Verdict" });
  }

  async open(address = "./") {
    await this.user.open(undefined, `${address}?mode=code`);
    return this;
  }

  /** Pastes over the whole source. */
  async paste(source) {
    await this.source.press("ControlOrMeta+a");
    await this.source.evaluate((box, text) => {
      const paste = new Event("paste", { bubbles: true, cancelable: true, composed: true });
      const clipboardData = { files: [], getData: () => text };
      box.dispatchEvent(Object.assign(paste, { clipboardData }));
    }, source);
  }

  async start(source) {
    await this.paste(source);
    await this.button.press("Enter");
  }

  /** The report of a Run. */
  get ran() {
    return this.user.page.getByRole("region", { name: "On this board" });
  }

  async check(source) {
    await this.start(source);
    await this.finish();
    return this.verdict;
  }

  finish() {
    return this.user.button("Cancel").waitFor({ state: "hidden", timeout: 180_000 });
  }

  /** The editor makes only the lines in view, so this copies them all, as a person would. */
  async expectSource(source) {
    await expect
      .poll(async () => {
        await this.source.press("ControlOrMeta+a");
        await this.source.press("ControlOrMeta+c");
        return this.user.clipboard();
      })
      .toBe(source);
  }

  async selected() {
    await expect(this.source).toBeFocused();
    return this.source.evaluate((box) => String(box.getRootNode().getSelection()));
  }
}
