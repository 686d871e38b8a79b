// POJ 3083. The argument names a bug to have; with none the program is right.

#include <cstdio>
#include <cstring>

namespace {

const char* bugName = "";
bool bug(const char* name) { return std::strcmp(name, bugName) == 0; }

const int dr[] = {-1, 0, 1, 0};
const int dc[] = {0, 1, 0, -1};
int w, h, sr, sc;
char grid[44][44];
bool vis[44][44];

bool isFree(int r, int c) {
  return r >= 1 && r <= h && c >= 1 && c <= w + bug("terminator") && grid[r][c] != '#';
}

/// Returns the length of the path that is left when it reaches the exit.
int depthOf(int r, int c, int dir, int turn) {
  if (grid[r][c] == 'E') return 1;
  vis[r][c] = true;
  for (int i = 1; i > -3; i--) {
    const int d = (dir + i * turn + 8) % 4;
    if (!isFree(r + dr[d], c + dc[d]) || vis[r + dr[d]][c + dc[d]]) continue;
    if (const int rest = depthOf(r + dr[d], c + dc[d], d, turn)) return rest + 1;
  }
  return 0;
}

int walk(int turn) {
  int dir = sr == h ? 0 : sc == 1 ? 1 : sr == 1 ? 2 : 3, r = sr, c = sc, count = 1;
  if (bug("depth")) {
    std::memset(vis, 0, sizeof vis);
    return depthOf(r, c, dir, turn);
  }
  if (bug("heading")) dir = 0, r--, count++;
  bool been[44][44] = {};
  for (int steps = 0; grid[r][c] != 'E'; steps++) {
    if (steps > (bug("short-walk") ? 300 : 9999)) return -1;
    been[r][c] = true;
    int d = (dir + turn + 4) % 4, tries = 0;
    for (; tries < 4 && !isFree(r + dr[d], c + dc[d]); tries++) d = (d - turn + 4) % 4;
    if (tries == 4) return -1;
    if (bug("turns") && d != dir) count++;
    dir = d, r += dr[d], c += dc[d];
    if (!bug("distinct") || !been[r][c]) count++;
  }
  return count;
}

int bfs() {
  if (!bug("stale-marks")) std::memset(vis, 0, sizeof vis);
  int queue[2000][3] = {{sr, sc, 1}};
  vis[sr][sc] = true;
  for (int head = 0, tail = 1; head < tail; head++) {
    const auto [r, c, steps] = queue[head];
    if (grid[r][c] == 'E') return steps;
    for (int d = 0; d < (bug("never-west") ? 3 : 4); d++) {
      const int nr = r + dr[d], nc = c + dc[d];
      if (!isFree(nr, nc) || vis[nr][nc]) continue;
      vis[nr][nc] = true;
      queue[tail][0] = nr, queue[tail][1] = nc, queue[tail++][2] = steps + 1;
    }
  }
  return -1;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc > 1) bugName = argv[1];
  int cases = 0;
  if (std::scanf("%d", &cases) != 1) return 1;
  while (cases-- > 0 &&
         std::scanf("%d %d", bug("swapped") ? &h : &w, bug("swapped") ? &w : &h) == 2) {
    std::memset(grid, '#', sizeof grid);
    for (int r = 1; r <= h && std::scanf("%40s", grid[r] + 1) == 1; r++) {
      if (const char* start = std::strchr(grid[r], 'S')) sr = r, sc = start - grid[r];
    }
    const int left = bug("hands") ? 1 : -1, less = bug("moves");
    const int one = walk(left), other = walk(-left);
    std::printf("%d %d %d\n", one - less, other - less, bfs() - less);
  }
}
