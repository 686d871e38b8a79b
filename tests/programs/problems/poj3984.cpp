#include <stdio.h>

int maze[5][5], step[5][5];
int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};

void fill(int x, int y, int n) {
  if (x < 0 || y < 0 || x > 4 || y > 4 || maze[x][y] || (step[x][y] && step[x][y] <= n)) return;
  step[x][y] = n;
  for (int i = 0; i < 4; i++) fill(x + dx[i], y + dy[i], n + 1);
}

void show(int x, int y) {
  for (int i = 0; i < 4 && step[x][y] > 1; i++) {
    int a = x + dx[i], b = y + dy[i];
    if (a >= 0 && b >= 0 && a < 5 && b < 5 && step[a][b] == step[x][y] - 1) show(a, b);
  }
  printf("(%d, %d)\n", x, y);
}

int main() {
  for (int i = 0; i < 25; i++) scanf("%d", &maze[i / 5][i % 5]);
  fill(0, 0, 1);
  show(4, 4);
}
