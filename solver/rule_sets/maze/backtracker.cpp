#include "rule_sets/maze/backtracker.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "board/route.hpp"
#include "board/squares.hpp"

namespace cornice::maze {

Board solidBoard(int width, int height) {
  Board board(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; x += 64) {
      board.row(y)[x / 64] = ~std::uint64_t{0} >> std::max(0, x + 64 - width);
    }
  }
  return board;
}

void digDepthFirst(Board& board, Square from, Random& random) {
  const auto isUndug = [&](Square room) { return isInside(board, room) && board.isWall(room); };

  Moves trail;
  Square at = from;
  board.setWall(at, false);
  while (true) {
    std::array<Direction, 4> ways{};
    int count = 0;
    for (const Direction way : directions) {
      if (isUndug(at + way + way)) ways[count++] = way;
    }
    if (count > 0) {
      const Direction way = trail.emplace_back(ways[random.below(count)]);
      board.setWall(at + way, false);
      at = at + way + way;
      board.setWall(at, false);
    } else if (trail.empty()) {
      return;
    } else {
      at = at + opposite(trail.back()) + opposite(trail.back());
      trail.pop_back();
    }
  }
}

}  // namespace cornice::maze
