// POJ 3009, Curling 2.0, depth first: make a throw, search on, and take the throw back.
#include <cstdio>

const int maxSide = 20;
const int limit = 10;
const int blockMark = 1, startMark = 2, goalMark = 3;

// West, north, east, south.
const int stepRow[4] = {0, -1, 0, 1};
const int stepColumn[4] = {-1, 0, 1, 0};

int width, height;
int board[maxSide][maxSide];  // board[row][column]
int best;

bool isOnBoard(int row, int column) {
  return row >= 0 && row < height && column >= 0 && column < width;
}

// No square is marked as visited: with other blocks left, it is another position.
void search(int row, int column, int thrown) {
  if (thrown + 1 >= best) return;  // One more throw cannot beat the best, or the limit.
  for (int heading = 0; heading < 4; heading++) {
    int r = row + stepRow[heading], c = column + stepColumn[heading];
    if (isOnBoard(r, c) && board[r][c] == blockMark) continue;  // The stone touches this block.
    while (isOnBoard(r, c) && board[r][c] != blockMark && board[r][c] != goalMark) {
      r += stepRow[heading];
      c += stepColumn[heading];
    }
    if (!isOnBoard(r, c)) continue;
    if (board[r][c] == goalMark) {
      best = thrown + 1;
      return;
    }
    board[r][c] = 0;
    search(r - stepRow[heading], c - stepColumn[heading], thrown + 1);
    board[r][c] = blockMark;
  }
}

int main() {
  while (scanf("%d %d", &width, &height) == 2 && width > 0) {  // The width comes first.
    int startRow = 0, startColumn = 0;
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        scanf("%d", &board[row][column]);
        if (board[row][column] != startMark) continue;
        startRow = row;
        startColumn = column;
      }
    }
    best = limit + 1;
    search(startRow, startColumn, 0);
    printf("%d\n", best <= limit ? best : -1);
  }
  return 0;
}
