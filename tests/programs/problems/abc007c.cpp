#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
  int R, C, sy, sx, gy, gx;
  cin >> R >> C >> sy >> sx >> gy >> gx;
  sy--, sx--, gy--, gx--;
  vector<string> c(R);
  for (auto& row : c) cin >> row;
  vector<vector<int>> dist(R, vector<int>(C, -1));
  queue<pair<int, int>> q;
  q.push({sy, sx});
  dist[sy][sx] = 0;
  int dy[] = {1, 0, -1, 0}, dx[] = {0, 1, 0, -1};
  while (!q.empty()) {
    auto [y, x] = q.front();
    q.pop();
    for (int i = 0; i < 4; i++) {
      int ny = y + dy[i], nx = x + dx[i];
      if (c[ny][nx] == '#' || dist[ny][nx] != -1) continue;
      dist[ny][nx] = dist[y][x] + 1;
      q.push({ny, nx});
    }
  }
  cout << dist[gy][gx] << endl;
}
