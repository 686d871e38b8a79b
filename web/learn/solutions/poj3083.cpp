// POJ 3083, Children of the Candy Corn: two wall followers and a breadth-first search.
#include <cstdio>
#include <cstring>

const int maxSide = 40;

// West, north, east, south. They go clockwise, so +1 turns right and +3 turns left.
const int stepRow[4] = {0, -1, 0, 1};
const int stepColumn[4] = {-1, 0, 1, 0};
const int leftTurn = 3;
const int rightTurn = 1;

int width, height;
char maze[maxSide][maxSide + 1];  // maze[row][column], with room for each row's '\0'

bool isOpen(int row, int column) {
  return row >= 0 && row < height && column >= 0 && column < width && maze[row][column] != '#';
}

int followWall(int row, int column, int hand) {
  // The start is on the edge, and has only one way in.
  int heading = 0;
  while (!isOpen(row + stepRow[heading], column + stepColumn[heading])) heading++;

  int squares = 1;
  while (maze[row][column] != 'E') {
    // Try the hand's side first, then turn away from it until a way is open.
    heading = (heading + hand) % 4;
    while (!isOpen(row + stepRow[heading], column + stepColumn[heading])) {
      heading = (heading + 4 - hand) % 4;
    }
    row += stepRow[heading];
    column += stepColumn[heading];
    squares++;
  }
  return squares;
}

int shortest(int startRow, int startColumn) {
  int squares[maxSide][maxSide];  // 0 until the square is reached
  int queueRow[maxSide * maxSide], queueColumn[maxSide * maxSide];
  memset(squares, 0, sizeof squares);
  squares[startRow][startColumn] = 1;
  queueRow[0] = startRow;
  queueColumn[0] = startColumn;

  for (int head = 0, tail = 1; head < tail; head++) {
    const int row = queueRow[head], column = queueColumn[head];
    if (maze[row][column] == 'E') return squares[row][column];
    for (int heading = 0; heading < 4; heading++) {
      const int nextRow = row + stepRow[heading], nextColumn = column + stepColumn[heading];
      if (!isOpen(nextRow, nextColumn) || squares[nextRow][nextColumn] > 0) continue;
      // Marked when queued, so that no square is queued twice.
      squares[nextRow][nextColumn] = squares[row][column] + 1;
      queueRow[tail] = nextRow;
      queueColumn[tail++] = nextColumn;
    }
  }
  return -1;
}

int main() {
  int mazes = 0;
  scanf("%d", &mazes);
  while (mazes-- > 0) {
    scanf("%d %d", &width, &height);  // The width comes first.
    int startRow = 0, startColumn = 0;
    for (int row = 0; row < height; row++) {
      scanf("%40s", maze[row]);
      for (int column = 0; column < width; column++) {
        if (maze[row][column] != 'S') continue;
        startRow = row;
        startColumn = column;
      }
    }
    printf("%d %d %d\n", followWall(startRow, startColumn, leftTurn),
           followWall(startRow, startColumn, rightTurn), shortest(startRow, startColumn));
  }
  return 0;
}
