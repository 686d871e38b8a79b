// What a contestant would submit for POJ 3083, in plain C: the peer of the whole `cornice solve`.
// It trusts its input to be a contest maze, with the start on the edge and a route to the goal.

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

int followWall(const char* maze, const int* steps, int at, int heading, int hand) {
  int count = 1;
  for (; maze[at] != 'E'; ++count) {
    heading = (heading + hand) & 3;
    while (maze[at + steps[heading]] == '#') heading = (heading - hand) & 3;
    at += steps[heading];
  }
  return count;
}

/// Walls up each square that it reaches.
int shortest(char* maze, const int* steps, int start, int* queue) {
  int head = 0;
  int tail = 0;
  queue[tail++] = start;
  maze[start] = '#';
  for (int count = 2; head < tail; ++count) {
    for (const int end = tail; head < end; ++head) {
      for (int way = 0; way < 4; ++way) {
        const int next = queue[head] + steps[way];
        if (maze[next] == '#') continue;
        if (maze[next] == 'E') return count;
        maze[next] = '#';
        queue[tail++] = next;
      }
    }
  }
  return -1;
}

void solve(int width, int height) {
  // Room for a ring of walls, and for the newline and the NUL that fgets adds.
  const int stride = width + 3;
  const int size = stride * (height + 2);
  char* maze = static_cast<char*>(malloc(size));
  int* queue = static_cast<int*>(malloc(sizeof(int) * size));
  memset(maze, '#', size);
  for (int y = 1; y <= height; ++y) {
    char* row = maze + y * stride + 1;
    if (fgets(row, width + 2, stdin) == nullptr) exit(1);
    row[width] = row[width + 1] = '#';
  }
  const auto start = static_cast<int>(static_cast<char*>(memchr(maze, 'S', size)) - maze);
  const int steps[] = {-1, -stride, 1, stride};
  int heading = 0;
  while (maze[start + steps[heading]] == '#') ++heading;
  const int left = followWall(maze, steps, start, heading, -1);
  const int right = followWall(maze, steps, start, heading, 1);
  printf("%d %d %d\n", left, right, shortest(maze, steps, start, queue));
  free(queue);
  free(maze);
}

}  // namespace

int main() {
  int mazes = 0;
  int width = 0;
  int height = 0;
  if (scanf("%d", &mazes) != 1) return 1;
  while (mazes-- > 0 && scanf("%d %d ", &width, &height) == 2) solve(width, height);
}
