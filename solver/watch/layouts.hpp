#pragma once

#include <vector>

#include "watch/access.hpp"

namespace cornice::watch {

/// For each table that is shaped like the board, the layout that fits the run best.
std::vector<Layout> layoutsOf(const Board& board, const Log& log, const std::vector<bool>& swept);

}  // namespace cornice::watch
