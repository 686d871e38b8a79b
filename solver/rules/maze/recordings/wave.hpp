#pragma once

#include <vector>

#include "board/board.hpp"
#include "board/route.hpp"
#include "rules/rule_set.hpp"

namespace cornice::timeline {

/// A breadth-first search from the start, up to and including the ring that holds the goal.
struct Wave {
  /// Moves from the start, row by row, or `unreached`.
  std::vector<int> distances{};
  /// How many squares lie at each distance.
  std::vector<int> rings{};
  /// The shortest route, from the goal to the start. Empty if there is none.
  Moves wayBack{};
};

Wave recordWave(const Board& board);

}  // namespace cornice::timeline
