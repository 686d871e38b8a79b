#pragma once

#include "board/puzzle.hpp"
#include "rules/registry.hpp"

namespace cornice {

/// A maze whose goal no route reaches. Few people draw one, so it hints at a wrong guess.
/// The puzzle must pass `checkPuzzle`.
inline bool isCutOff(const Puzzle& puzzle) {
  if (puzzle.rules != Rules::maze) return false;
  const Route route = ruleSetOf(puzzle.rules).findRoute(puzzle, RouteKind::shortest, {});
  return route.outcome != Outcome::solved;
}

}  // namespace cornice
