#pragma once

#include <vector>

#include "../board/route.hpp"

namespace cornice {

/// What an author may want to know of a puzzle.
struct Analysis {
  /// The best solutions in the order of `Direction`: up to 1,000, with 64 million moves in all.
  std::vector<Moves> solutions{};
  /// Row by row, the shortest route's `count` with that one square changed, a wall to a plain
  /// square and any other to a wall: -1 for no route within the limit, -2 for not known, and 0 at
  /// the start and the goal.
  std::vector<int> toggled{};

  friend bool operator==(const Analysis&, const Analysis&) = default;
};

}  // namespace cornice
