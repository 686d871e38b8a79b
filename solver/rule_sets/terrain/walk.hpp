#pragma once

#include "rules/octile.hpp"
#include "rules/position.hpp"

namespace cornice::terrain {

/// What the cost of the square entered is multiplied by.
constexpr int factorOf(Diagonals diagonals, Direction heading) {
  if (diagonals != Diagonals::octile) return 1;
  return isDiagonal(heading) ? diagonalFactor : straightFactor;
}

/// One move to a neighbouring square.
Step walk(const Position& position, Direction heading, Legs* bentLegs);

}  // namespace cornice::terrain
