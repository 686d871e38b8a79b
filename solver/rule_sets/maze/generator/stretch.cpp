// Cells and walls in turn fill only an odd side. For an even one, a seam runs from top to bottom,
// at most one square sideways a row, and each square on it is doubled. Squares that touched still
// do, and the only new neighbours are two squares in a row of the seam. So a seam that never has
// two open squares in a row leaves the ways through the maze as they were.

#include "rule_sets/maze/generator/stretch.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "board/squares.hpp"

namespace cornice::maze {
namespace {

constexpr int jogCost = 1;
constexpr int thickWallCost = 4;
/// Above the cost of any seam.
constexpr int forbidden = 1 << 20;

/// `below` is in the row after `above`.
int stepCost(const Board& board, Square above, Square below) {
  const bool wall = board.isWall(above);
  if (wall == board.isWall(below)) return wall ? thickWallCost : forbidden;
  // A slanting step across the side of an upright wall puts a jog in it.
  const bool jogs = above.x != below.x && board.isWall({above.x, below.y}) == wall &&
                    board.isWall({below.x, above.y}) != wall;
  return jogs ? jogCost : 0;
}

/// For each row, the column of the seam that shows least. There always is one: down the border, and
/// round the inside of a gate.
std::vector<int> cheapestSeam(const Board& board, Random& random) {
  const int width = board.width();
  std::vector<std::int8_t> slants(areaOf(board));
  std::vector<int> costs(width);
  std::vector<int> next(width);
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < width; ++x) {
      const Square square{x, y};
      next[x] = forbidden;
      if (square == board.start || square == board.goal) continue;
      if (y == 0) next[x] = 0;
      for (const int slant : {0, -1, 1}) {
        const Square above{x + slant, y - 1};
        if (!board.contains(above)) continue;
        const int cost = costs[above.x] + stepCost(board, above, square);
        if (cost >= next[x]) continue;
        next[x] = cost;
        slants[indexOf(board, square)] = static_cast<std::int8_t>(slant);
      }
    }
    costs.swap(next);
  }

  const int least = std::ranges::min(costs);
  int x = random.below(width);
  while (costs[x] != least) x = (x + 1) % width;
  std::vector<int> seam(board.height());
  for (int y = board.height() - 1; y >= 0; --y) {
    seam[y] = x;
    x += slants[indexOf(board, {x, y})];
  }
  return seam;
}

}  // namespace

Board widened(const Board& board, Random& random) {
  const std::vector<int> seam = cheapestSeam(board, random);
  const auto shift = [&](Square square) { return square.x > seam[square.y] ? 1 : 0; };
  Board wider(board.width() + 1, board.height());
  for (int y = 0; y < wider.height(); ++y) {
    for (int x = 0; x < wider.width(); ++x) {
      wider.setWall({x, y}, board.isWall({x - shift({x, y}), y}));
    }
  }
  wider.start = {board.start.x + shift(board.start), board.start.y};
  wider.goal = {board.goal.x + shift(board.goal), board.goal.y};
  return wider;
}

}  // namespace cornice::maze
