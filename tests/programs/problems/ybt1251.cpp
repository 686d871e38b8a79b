#include <cstring>
#include <iostream>
using namespace std;

char a[25][25];
bool vis[25][25];
int m, n, qx[500], qy[500], qs[500], dir[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

int bfs() {
  for (int head = 0, tail = 1; head < tail; head++) {
    if (a[qx[head]][qy[head]] == '*') return qs[head];
    for (int i = 0; i < 4; i++) {
      int x = qx[head] + dir[i][0], y = qy[head] + dir[i][1];
      if (x < 1 || y < 1 || x > m || y > n || vis[x][y] || a[x][y] == '#') continue;
      vis[x][y] = true;
      qx[tail] = x, qy[tail] = y, qs[tail++] = qs[head] + 1;
    }
  }
  return -1;
}

int main() {
  while (cin >> m >> n && m) {
    memset(vis, 0, sizeof vis);
    for (int i = 1; i <= m; i++)
      for (int j = 1; j <= n; j++) {
        cin >> a[i][j];
        if (a[i][j] == '@') qx[0] = i, qy[0] = j, vis[i][j] = true;
      }
    cout << bfs() << endl;
  }
}
