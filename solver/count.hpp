#pragma once

#include <optional>

#include "board/effort.hpp"
#include "board/puzzle.hpp"

namespace cornice {

inline constexpr int mostSolutionsCounted = 1000;

/// How many routes are as good as the best, whose count is `answer`; at most
/// `mostSolutionsCounted`. Empty if the search is stopped.
std::optional<int> countSolutions(const Puzzle& puzzle, int answer, const Effort& effort = {});

}  // namespace cornice
