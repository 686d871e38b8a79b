// POJ 3009, Curling 2.0.
#include <cstdio>

int width, height;
int board[20][20];  // board[row][column] is 0 (open), 1 (block), 2 (start) or 3 (goal).

int main() {
  while (scanf("%d %d", &width, &height) == 2 && width > 0) {
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) scanf("%d", &board[row][column]);
    }

    // Find the fewest throws, or -1 if 10 are not enough.
    int throws = -1;

    printf("%d\n", throws);
  }
  return 0;
}
