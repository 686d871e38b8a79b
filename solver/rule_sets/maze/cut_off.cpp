// The walker keeps to a beeline: along the start's row, and then along the goal's column. Where a
// wall is in the way, it follows that wall until it meets the beeline farther on. If the goal is on
// its side of the wall, the beeline must come back out of that wall somewhere, and the way round
// passes there. So a walker that comes full circle has proved that there is no route.

#include "rule_sets/maze/cut_off.hpp"

#include <cstdlib>

namespace cornice::maze {
namespace {

/// How many steps of the beeline lead to `square`, or -1 if it is not on the beeline.
int progressAt(const Board& board, Square square) {
  const auto between = [](int value, int from, int to) {
    return (value - from) * (to - value) >= 0;
  };
  const bool onLine =
      (square.y == board.start.y && between(square.x, board.start.x, board.goal.x)) ||
      (square.x == board.goal.x && between(square.y, board.start.y, board.goal.y));
  return onLine ? std::abs(square.x - board.start.x) + std::abs(square.y - board.start.y) : -1;
}

Direction beeline(Square from, Square goal) {
  if (from.x != goal.x) return from.x < goal.x ? Direction::east : Direction::west;
  return from.y < goal.y ? Direction::south : Direction::north;
}

}  // namespace

bool isCutOff(const Board& board, int steps) {
  Square at = board.start;
  while (at != board.goal && --steps >= 0) {
    const Direction blocked = beeline(at, board.goal);
    if (board.isOpen(at + blocked)) {
      at = at + blocked;
      continue;
    }
    const Square met = at;
    const int progress = progressAt(board, met);
    // Each pass tries one way: it turns right at a wall, and left after a step.
    for (Direction way = turned(blocked, 1); progressAt(board, at) <= progress;) {
      if (at == met && way == blocked) return true;
      if (--steps < 0) return false;
      const bool open = board.isOpen(at + way);
      if (open) at = at + way;
      way = turned(way, open ? -1 : 1);
    }
  }
  return false;
}

}  // namespace cornice::maze
