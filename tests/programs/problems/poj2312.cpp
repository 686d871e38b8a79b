#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct Tank {
  int x, y, t;
  bool operator<(const Tank& o) const { return t > o.t; }
};
char s[305][305];
int m, n, when[305][305], go[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

int search(Tank start) {
  memset(when, -1, sizeof when);
  priority_queue<Tank> q;
  when[start.x][start.y] = 0;
  for (q.push(start); !q.empty();) {
    Tank u = q.top();
    q.pop();
    if (s[u.x][u.y] == 'T') return u.t;
    for (int i = 0; i < 4; i++) {
      Tank v = {u.x + go[i][0], u.y + go[i][1], u.t + 1};
      if (v.x < 0 || v.y < 0 || v.x >= m || v.y >= n || when[v.x][v.y] >= 0) continue;
      if (s[v.x][v.y] == 'S' || s[v.x][v.y] == 'R') continue;
      if (s[v.x][v.y] == 'B') v.t++;
      when[v.x][v.y] = v.t;
      q.push(v);
    }
  }
  return -1;
}

int main() {
  while (scanf("%d%d", &m, &n), m) {
    Tank start = {0, 0, 0};
    for (int i = 0; i < m; i++) {
      scanf("%s", s[i]);
      if (char* at = strchr(s[i], 'Y')) start.x = i, start.y = at - s[i];
    }
    printf("%d\n", search(start));
  }
}
