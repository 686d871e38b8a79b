#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "board/puzzle.hpp"
#include "board/squares.hpp"
#include "board/step.hpp"

namespace cornice::sliding {

/// A board on its way to being a puzzle, with what the solver proved of it.
struct Draft {
  Board board;
  /// An optimal solution.
  std::vector<Leg> legs{};
  /// The positions that the search tried, where boards of one size differ in that.
  int proofWork = 0;
  /// Several solutions are optimal, and only one should be.
  bool ambiguous = false;
  int appeal = 0;

  int par() const { return static_cast<int>(legs.size()); }
};

}  // namespace cornice::sliding
