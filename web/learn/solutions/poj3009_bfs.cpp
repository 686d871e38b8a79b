// POJ 3009, Curling 2.0, breadth first. A position is the stone AND the blocks that are broken,
// so each entry of the queue carries its own list of them, and the board never changes.
#include <algorithm>
#include <cstdio>
#include <queue>
#include <set>
#include <utility>
#include <vector>

const int maxSide = 20;
const int limit = 10;
const int blockMark = 1, startMark = 2, goalMark = 3;

// West, north, east, south.
const int stepRow[4] = {0, -1, 0, 1};
const int stepColumn[4] = {-1, 0, 1, 0};

typedef std::pair<int, int> Square;  // row, column
typedef std::vector<Square> Broken;  // sorted, so that the order of breaking does not matter
typedef std::pair<Square, Broken> Position;

int width, height;
int board[maxSide][maxSide];  // board[row][column]

bool isOnBoard(int row, int column) {
  return row >= 0 && row < height && column >= 0 && column < width;
}

bool isBlock(const Broken& broken, int row, int column) {
  return isOnBoard(row, column) && board[row][column] == blockMark &&
         !std::binary_search(broken.begin(), broken.end(), Square(row, column));
}

int fewestThrows(Square start) {
  std::queue<Position> queue;
  std::set<Position> seen;
  queue.push(Position(start, Broken()));
  for (; !queue.empty(); queue.pop()) {
    const Square stone = queue.front().first;
    const Broken broken = queue.front().second;
    const int throws = static_cast<int>(broken.size()) + 1;  // Each earlier throw broke a block.
    for (int heading = 0; heading < 4; heading++) {
      int r = stone.first + stepRow[heading], c = stone.second + stepColumn[heading];
      if (isBlock(broken, r, c)) continue;  // The stone touches this block.
      while (isOnBoard(r, c) && !isBlock(broken, r, c)) {
        if (board[r][c] == goalMark) return throws;  // The first win found has the fewest throws.
        r += stepRow[heading];
        c += stepColumn[heading];
      }
      if (!isOnBoard(r, c) || throws == limit) continue;
      Position next(Square(r - stepRow[heading], c - stepColumn[heading]), broken);
      next.second.push_back(Square(r, c));
      std::sort(next.second.begin(), next.second.end());
      if (seen.insert(next).second) queue.push(next);
    }
  }
  return -1;
}

int main() {
  while (scanf("%d %d", &width, &height) == 2 && width > 0) {  // The width comes first.
    Square start;
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        scanf("%d", &board[row][column]);
        if (board[row][column] == startMark) start = Square(row, column);
      }
    }
    printf("%d\n", fewestThrows(start));
  }
  return 0;
}
