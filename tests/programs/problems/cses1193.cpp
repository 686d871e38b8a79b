#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

string grid[1000];
int came[1000][1000];
const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
const string letters = "DURL";

int main() {
  int n, m, r = 0, c = 0;
  cin >> n >> m;
  queue<pair<int, int>> q;
  for (int i = 0; i < n; i++) {
    cin >> grid[i];
    for (int j = 0; j < m; j++) {
      if (grid[i][j] == 'A') q.emplace(i, j);
      if (grid[i][j] == 'B') r = i, c = j;
    }
  }
  for (; !q.empty(); q.pop()) {
    for (int d = 0; d < 4; d++) {
      int a = q.front().first + dr[d], b = q.front().second + dc[d];
      if (a < 0 || b < 0 || a >= n || b >= m || came[a][b]) continue;
      if (grid[a][b] == '#' || grid[a][b] == 'A') continue;
      came[a][b] = d + 1;
      q.emplace(a, b);
    }
  }
  if (!came[r][c]) return cout << "NO\n", 0;
  string path;
  while (grid[r][c] != 'A') {
    int d = came[r][c] - 1;
    path += letters[d];
    r -= dr[d], c -= dc[d];
  }
  reverse(path.begin(), path.end());
  cout << "YES\n" << path.size() << "\n" << path << "\n";
}
