#pragma once

#include <vector>

#include "board/board.hpp"
#include "board/effort.hpp"
#include "board/route.hpp"

namespace cornice::ice {

Route fewestSlides(const Board& board);

/// The optimal ones, up to `mostSolutionsCounted`.
int countSolutions(const Board& board);

/// The fewest slides that end on each square, row by row, or `unreached`. Empty if stopped.
std::vector<int> distances(const Board& board, const Effort& effort = {});

}  // namespace cornice::ice
