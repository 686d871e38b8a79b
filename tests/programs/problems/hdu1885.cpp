#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct State {
  int r, c, keys, steps;
};
char mp[105][105];
bool vis[105][105][16];
const char *keyNames = "byrg", *doorNames = "BYRG";
int R, C, dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};

int escape(State s) {
  memset(vis, 0, sizeof vis);
  queue<State> q;
  for (q.push(s); !q.empty(); q.pop()) {
    if (mp[q.front().r][q.front().c] == 'X') return q.front().steps;
    for (int i = 0; i < 4; i++) {
      State t = q.front();
      t.r += dr[i], t.c += dc[i], t.steps++;
      if (t.r < 0 || t.c < 0 || t.r >= R || t.c >= C || mp[t.r][t.c] == '#') continue;
      const char* door = strchr(doorNames, mp[t.r][t.c]);
      if (door && !(t.keys >> (door - doorNames) & 1)) continue;
      if (const char* key = strchr(keyNames, mp[t.r][t.c])) t.keys |= 1 << (key - keyNames);
      bool& seen = vis[t.r][t.c][t.keys];
      if (!seen) q.push(t);
      seen = true;
    }
  }
  return -1;
}

int main() {
  while (scanf("%d%d", &R, &C) == 2 && R) {
    State s = {0, 0, 0, 0};
    for (int i = 0; i < R; i++) {
      scanf("%s", mp[i]);
      if (char* at = strchr(mp[i], '*')) s.r = i, s.c = at - mp[i];
    }
    int steps = escape(s);
    if (steps < 0) {
      puts("The poor student is trapped!");
    } else {
      printf("Escape possible in %d steps.\n", steps);
    }
  }
}
