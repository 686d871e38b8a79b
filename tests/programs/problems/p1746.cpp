#include <cstdio>
#include <queue>

struct Node {
  int x, y;
};
char a[1005][1005];
int dis[1005][1005], n;
int fx[5] = {0, 1, -1, 0, 0}, fy[5] = {0, 0, 0, 1, -1};

int main() {
  scanf("%d", &n);
  for (int i = 1; i <= n; i++) scanf("%s", a[i] + 1);
  Node s, t;
  scanf("%d%d%d%d", &s.x, &s.y, &t.x, &t.y);
  std::queue<Node> q;
  q.push(s);
  a[s.x][s.y] = '1';
  while (!q.empty()) {
    Node u = q.front();
    q.pop();
    for (int k = 1; k <= 4; k++) {
      Node v = {u.x + fx[k], u.y + fy[k]};
      if (a[v.x][v.y] != '0') continue;
      a[v.x][v.y] = '1';
      dis[v.x][v.y] = dis[u.x][u.y] + 1;
      q.push(v);
    }
  }
  printf("%d", dis[t.x][t.y]);
}
