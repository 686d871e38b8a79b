#pragma once

#include <vector>

#include "board/board.hpp"

namespace cornice::ice {

/// See `RuleSet::foresee`.
std::vector<int> foresee(const Board& board);

}  // namespace cornice::ice
