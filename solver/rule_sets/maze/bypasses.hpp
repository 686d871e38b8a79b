#pragma once

#include <vector>

#include "board/board.hpp"
#include "rules/meter.hpp"

namespace cornice::maze {

/// Longer than any route, and small enough to add to itself.
inline constexpr int noRoute = 1 << 29;

/// The fewest moves to the goal with that square closed, or `noRoute` or more.
struct Bypass {
  Square square;
  int moves = noRoute;
};

/// One for each square of a shortest route, which must exist. `there` and `back` are the moves from
/// the start and from the goal, or `noRoute`. The result means nothing if the meter has stopped.
std::vector<Bypass> bypasses(const Board& board, const std::vector<int>& there,
                             const std::vector<int>& back, Meter& meter);

}  // namespace cornice::maze
