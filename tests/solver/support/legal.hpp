#pragma once

#include "play/replay.hpp"

namespace cornice::test {

/// Every move is allowed, and the route ends as its outcome and count say.
inline bool isLegal(const Puzzle& puzzle, const Route& route) {
  const std::vector<PlayedStep> steps = replay(puzzle, route.moves);
  if (steps.size() != route.moves.size()) return false;
  int cost = 0;
  for (const PlayedStep& step : steps) cost += step.cost;
  switch (route.outcome) {
    case Outcome::solved:
      return !steps.empty() && steps.back().landing == Landing::arrives &&
             route.count == cost + (puzzle.rules == Rules::maze);
    case Outcome::loops: return !steps.empty() && steps.back().landing == Landing::rests;
    case Outcome::stopped: return steps.empty() || steps.back().landing == Landing::arrives;
    default: return steps.empty();
  }
}

}  // namespace cornice::test
