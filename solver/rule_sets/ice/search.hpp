#pragma once

#include <vector>

#include "board/board.hpp"
#include "board/route.hpp"

namespace cornice::ice {

Route fewestSlides(const Board& board);

/// The optimal ones, up to `mostSolutionsCounted`.
int countSolutions(const Board& board);

/// The fewest slides that end on each square, row by row, or `unreached`.
std::vector<int> distances(const Board& board);

}  // namespace cornice::ice
