#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "board/puzzle.hpp"
#include "board/squares.hpp"
#include "board/step.hpp"
#include "rules/curling/throw.hpp"
#include "rules/ice/slide.hpp"

namespace cornice::sliding {

/// One throw of a solution.
struct Leg {
  Square from;
  Direction heading;
  Square to;
};

/// A board on its way to being a puzzle, with what the solver proved of it.
struct Draft {
  Board board;
  /// An optimal solution.
  std::vector<Leg> legs{};
  /// The positions that the curling search tried.
  int toil = 0;
  /// Several solutions are optimal, and only one should be.
  bool ambiguous = false;
  int appeal = 0;

  int par() const { return static_cast<int>(legs.size()); }
};

inline Step throwUnder(Rules rules, const Board& board, Square from, Direction heading) {
  return rules == Rules::ice ? ice::slide(board, from, heading)
                             : curling::throwStone(board, from, heading);
}

}  // namespace cornice::sliding
