// Searches in varied habits, for Watch. Each reads "H W" and a grid of . # S E, and prints the fewest
// moves. `shown` is the table that shows the search, and `mistake` makes its distances wrong.

const READ_C = `int h, w, i, j, sr, sc, er, ec; scanf("%d %d", &h, &w);`;

export const WATCHED = {
  "C arrays from 1, column first": {
    language: "cpp",
    shown: { table: "d", row: 1, column: 0, rowOrigin: 1, columnOrigin: 1 },
    mistake: ["q[head][1]; head++;", "q[head][1]; head++; if (x == 2) d[x][y] += 1;"],
    source: `#include <stdio.h>
char g[60][60]; int d[60][60], q[4000][2], dir[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
int main() {
  ${READ_C}
  int head = 0, tail = 0, k, class = 0;
  for (i = 1; i <= h; i++) for (j = 1; j <= w; j++) {
    scanf(" %c", &g[j][i]);
    d[j][i] = -1;
    if (g[j][i] == 'S') sr = i, sc = j;
    if (g[j][i] == 'E') er = i, ec = j;
  }
  q[0][0] = sc; q[0][1] = sr; tail++; d[sc][sr] = class;
  while (head < tail) {
    int x = q[head][0], y = q[head][1]; head++;
    for (k = 0; k < 4; k++) {
      int a = x + dir[k][0], b = y + dir[k][1];
      if (!g[a][b] || g[a][b] == '#' || d[a][b] >= 0) continue;
      d[a][b] = d[x][y] + 1; q[tail][0] = a; q[tail++][1] = b;
    }
  }
  printf("%d\\n", d[ec][er]);
}`,
  },

  "vectors and strings, under macros": {
    language: "cpp",
    shown: { table: "dist", row: 0, column: 1, rowOrigin: 0, columnOrigin: 0 },
    mistake: ["auto [r, c] = q.front(); q.pop_front();", "auto [r, c] = q.back(); q.pop_back();"],
    source: `#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
#define int long long
signed main() {
  ios::sync_with_stdio(false);
  int h, w, er, ec; cin >> h >> w;
  vector<string> s(h); rep(i, h) cin >> s[i];
  vector<vector<int>> dist(h, vector<int>(w, -1));
  vector<vector<bool>> seen(h, vector<bool>(w));
  deque<pair<int, int>> q;
  rep(i, h) rep(j, w) {
    if (s[i][j] == 'S') q.push_back({i, j}), dist[i][j] = 0, seen[i][j] = true;
    if (s[i][j] == 'E') er = i, ec = j;
  }
  int dr[] = {0, 1, 0, -1};
  while (!q.empty()) {
    auto [r, c] = q.front(); q.pop_front();
    rep(k, 4) {
      int a = r + dr[k], b = c + dr[3 - k];
      if (a < 0 || b < 0 || a >= h || b >= w || s[a][b] == '#' || seen[a][b]) continue;
      seen[a][b] = true;
      dist[a][b] = dist[r][c] + 1;
      q.push_back({a, b});
    }
  }
  cout << dist[er][ec] << endl;
}`,
  },

  "a recursion that prunes, with rows from 1 and a member": {
    language: "cpp",
    shown: { table: "cell.steps", row: 0, column: 1, rowOrigin: 1, columnOrigin: 0 },
    mistake: ["cell[r][c].steps <= n", "cell[r][c].steps < 999"],
    source: `#include <cstdio>
struct Cell { int steps; } cell[1005][1005];
char g[60][60]; int best = 999, H, W;
void go(int r, int c, int n) {
  if (r < 1 || c < 0 || r > H || c >= W || g[r][c] == '#' || n >= best || cell[r][c].steps <= n) return;
  cell[r][c].steps = n;
  if (g[r][c] == 'E') { best = n; return; }
  go(r + 1, c, n + 1); go(r, c - 1, n + 1); go(r - 1, c, n + 1); go(r, c + 1, n + 1);
}
int main() {
  ${READ_C} H = h, W = w;
  for (i = 0; i < 1005; i++) for (j = 0; j < 1005; j++) cell[i][j].steps = 999;
  for (i = 1; i <= h; i++) scanf("%s", g[i]);
  for (i = 1; i <= h; i++) for (j = 0; j < w; j++) if (g[i][j] == 'S') sr = i, sc = j;
  go(sr, sc, 1);
  printf("%d\\n", best == 999 ? -1 : best - 1);
}`,
  },

  "a layer first, and marks alone": {
    language: "cpp",
    shown: { table: "vis", row: 1, column: 2, rowOrigin: 0, columnOrigin: 0 },
    source: `#include <iostream>
#include <queue>
using namespace std;
struct Node { int r, c, keys, steps; };
bool vis[16][60][60]; char g[60][60];
int main() {
  int h, w; cin >> h >> w; queue<Node> q;
  for (int i = 0; i < h; i++) for (int j = 0; j < w; j++) {
    cin >> g[i][j];
    if (g[i][j] == 'S') q.push({i, j, 0, 0});
  }
  for (; !q.empty(); q.pop()) {
    Node n = q.front();
    if (n.r < 0 || n.c < 0 || n.r >= h || n.c >= w || g[n.r][n.c] == '#' || vis[n.keys][n.r][n.c]) continue;
    vis[n.keys][n.r][n.c] = true;
    if (g[n.r][n.c] == 'E') return cout << n.steps << endl, 0;
    for (int d : {-1, 1}) q.push({n.r + d, n.c, 0, n.steps + 1}), q.push({n.r, n.c + d, 0, n.steps + 1});
  }
  cout << -1 << endl;
}`,
  },

  "lists of lists": {
    language: "python",
    shown: { table: "dist", row: 0, column: 1, rowOrigin: 0, columnOrigin: 0 },
    mistake: ["popleft()", "pop()"],
    source: `import sys
from collections import deque
lines = sys.stdin.read().split()
h, w, grid = int(lines[0]), int(lines[1]), lines[2:]
dist = [[-1] * w for _ in range(h)]
(r, c), = [(i, j) for i in range(h) for j in range(w) if grid[i][j] == "S"]
dist[r][c] = 0
q, answer = deque([(r, c)]), -1
while q:
    r, c = q.popleft()
    if grid[r][c] == "E":
        answer = dist[r][c]
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < h and 0 <= b < w and grid[a][b] != "#" and dist[a][b] < 0:
            dist[a][b] = dist[r][c] + 1
            q.append((a, b))
print(answer)`,
  },

  "a dictionary of x, y": {
    language: "python",
    shown: { table: "cost", row: 1, column: 0, rowOrigin: 0, columnOrigin: 0 },
    mistake: ["pop(0)", "pop()"],
    source: `def main():
    h, w = map(int, input().split())
    squares = {(x, y): s for y in range(h) for x, s in enumerate(input()) if s != "#"}
    start, goal = (next(p for p in squares if squares[p] == s) for s in "SE")
    cost, todo = {start: 1}, [start]
    while todo:
        x, y = todo.pop(0)
        for p in (x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y):
            if p in squares and p not in cost:
                cost[p] = cost[x, y] + 1
                todo.append(p)
    print(cost.get(goal, 0) - 1)
if __name__ == "__main__":
    main()`,
  },

  "a set of squares": {
    language: "python",
    shown: { table: "seen", row: 0, column: 1, rowOrigin: 0, columnOrigin: 0 },
    source: `h, w, *grid = open(0).read().split()
ring = [(i, row.index("S")) for i, row in enumerate(grid) if "S" in row]
seen, moves = set(ring), 0
while ring and all(grid[r][c] != "E" for r, c in ring):
    ring, last, moves = [], ring, moves + 1
    for r, c in last:
        for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= a < int(h) and 0 <= b < int(w) and grid[a][b] != "#" and (a, b) not in seen:
                seen.add((a, b))
                ring.append((a, b))
print(moves if ring else -1)`,
  },
};
