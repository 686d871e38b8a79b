#pragma once

#include <vector>

#include "board/effort.hpp"
#include "board/puzzle.hpp"

namespace cornice::ice {

/// See `RuleSet::foresee`.
std::vector<int> foresee(const Puzzle& puzzle, const Effort& effort);

}  // namespace cornice::ice
