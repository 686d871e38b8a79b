#pragma once

#include <optional>
#include <vector>

#include "board/puzzle.hpp"
#include "watch/access.hpp"

namespace cornice::watch {

struct WrongWrite {
  /// Its place in the log.
  int access;
  /// The cost to that square, where there is a way.
  std::optional<int> right;
  /// The table counts the start as 1, and so does `right`.
  bool countsStart;
};

struct DistanceTable {
  /// The first write that is never put right, if the table leads to a wrong answer.
  std::optional<WrongWrite> wrong{};
};

/// Empty unless the table is clearly one of distances from the start.
std::optional<DistanceTable> asDistances(const Puzzle& puzzle, const Log& log,
                                         const std::vector<bool>& swept, const Layout& layout);

}  // namespace cornice::watch
