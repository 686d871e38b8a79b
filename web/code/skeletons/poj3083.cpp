// POJ 3083, Children of the Candy Corn.
#include <cstdio>

int width, height;
char maze[40][41];  // maze[row][column] is '#', '.', 'S' or 'E'.

int main() {
  int mazes;
  scanf("%d", &mazes);
  while (mazes-- > 0) {
    scanf("%d %d", &width, &height);
    for (int row = 0; row < height; row++) scanf("%s", maze[row]);

    // Count the squares of each route, with S and E.
    int left = 0, right = 0, shortest = 0;

    printf("%d %d %d\n", left, right, shortest);
  }
  return 0;
}
