// POJ 3009 by breadth-first search over squares, which wrongly takes a square for a position.

#include <cstdio>

namespace {

struct State {
  int x, y, throws;
  int map[20][20];
};

State queue[401];

int solve(int w, int h) {
  const int step[4][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
  bool visited[20][20] = {};
  visited[queue[0].y][queue[0].x] = true;
  for (int head = 0, tail = 1; head < tail && queue[head].throws < 10; head++) {
    const State& now = queue[head];
    for (const auto& d : step) {
      for (int x = now.x + d[0], y = now.y + d[1]; x >= 0 && y >= 0 && x < w && y < h;
           x += d[0], y += d[1]) {
        if (now.map[y][x] == 3) return now.throws + 1;
        if (now.map[y][x] != 1) continue;
        if (visited[y - d[1]][x - d[0]]) break;
        State& next = queue[tail++] = now;
        next.x = x - d[0], next.y = y - d[1], next.throws++;
        next.map[y][x] = 0;
        visited[next.y][next.x] = true;
        break;
      }
    }
  }
  return -1;
}

}  // namespace

int main() {
  for (int w = 0, h = 0; std::scanf("%d%d", &w, &h) == 2 && w + h > 0;) {
    for (int i = 0; i < w * h; i++) {
      int& square = queue[0].map[i / w][i % w];
      if (std::scanf("%d", &square) == 1 && square == 2) queue[0].x = i % w, queue[0].y = i / w;
    }
    std::printf("%d\n", solve(w, h));
  }
}
