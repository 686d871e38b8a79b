// POJ 3009 by backtracking. The argument names a bug to have; with none the program is right.

#include <cstdio>
#include <cstring>

namespace {

const char* bugName = "";
bool bug(const char* name) { return std::strcmp(name, bugName) == 0; }

const int dy[] = {0, 0, 1, -1};
const int dx[] = {1, -1, 0, 0};
int w, h, best = 99, limit = 10;
int a[24][24];
bool seen[24][24];

bool inside(int y, int x) { return y >= 1 && y <= h && x >= 1 && x <= w; }

void dfs(int y, int x, int step) {
  if (step > limit || (step >= best && !bug("last"))) return;
  if (bug("visited")) seen[y][x] = true;
  for (int d = 0; d < 4; d++) {
    if (bug("first") && best < 99) return;
    int ny = y + dy[d], nx = x + dx[d], slid = 0;
    if (inside(ny, nx) && a[ny][nx] == 1 && !bug("touching")) continue;
    while (inside(ny, nx) && (a[ny][nx] == 0 || (a[ny][nx] == 3 && bug("over-goal")))) {
      ny += dy[d], nx += dx[d], slid++;
    }
    if (slid >= 18 && bug("long-slide")) continue;
    if (!inside(ny, nx) && !bug("stale-edge")) {
      if (bug("edge") && slid > 0) dfs(ny - dy[d], nx - dx[d], step + 1);
      continue;
    }
    if (a[ny][nx] == 3 || (a[ny][nx] == 1 && a[ny - dy[d]][nx - dx[d]] == 3)) {
      if (step < best || bug("last")) best = step;
      return;
    }
    if (a[ny][nx] != 1) continue;
    const int sy = bug("on-block") ? ny : ny - dy[d], sx = bug("on-block") ? nx : nx - dx[d];
    if (seen[sy][sx]) continue;
    if (!bug("unbroken")) a[ny][nx] = 0;
    if (inside(sy, sx)) dfs(sy, sx, step + 1);
    if (!bug("unrestored")) a[ny][nx] = 1;
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc > 1) bugName = argv[1];
  limit = bug("nine") ? 9 : bug("eleven") ? 11 : bug("unlimited") ? 90 : 10;
  while (std::scanf("%d %d", bug("swapped") ? &h : &w, bug("swapped") ? &w : &h) == 2 && w > 0) {
    int sy = 0, sx = 0;
    for (int y = 1; y <= h; y++) {
      for (int x = 1; x <= w; x++) {
        if (std::scanf("%d", &a[y][x]) != 1) return 1;
        if (a[y][x] != 2) continue;
        sy = y, sx = x;
        if (!bug("start")) a[y][x] = 0;
      }
    }
    std::memset(seen, 0, sizeof seen);
    if (!bug("stale-best")) best = 99;
    dfs(sy, sx, 1);
    std::printf("%d\n", best == 99 ? -1 : best);
  }
}
