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
  /// An optimal solution. A throw has several legs if it turns or jumps.
  std::vector<Leg> legs{};
  int par = 0;
  /// The positions that the search tried, where boards of one size differ in that.
  int proofWork = 0;
  /// Several solutions are optimal, and only one should be.
  bool ambiguous = false;
  /// Of the kinds asked for, those that make no difference to the par.
  int idleKinds = 0;
  int appeal = 0;
};

}  // namespace cornice::sliding
