#pragma once

#include <optional>

#include "board/effort.hpp"
#include "board/puzzle.hpp"
#include "board/route.hpp"
#include "board/step.hpp"

namespace cornice {

/// Optimal solutions are counted no further.
inline constexpr int mostSolutionsCounted = 1000;

/// The operations that every rule set has. Each takes a puzzle that has passed `checkPuzzle`.
struct RuleSet {
  /// What one move does.
  Step (*step)(const Board& board, Square from, Direction heading);
  Solution (*solve)(const Puzzle& puzzle, const Effort& effort);
  /// How many routes are as good as the best, whose count is `answer`. Empty if stopped.
  std::optional<int> (*countSolutions)(const Puzzle& puzzle, int answer, const Effort& effort);
};

}  // namespace cornice
