#pragma once

#include "board/board.hpp"
#include "board/route.hpp"

namespace cornice::ice {

Route fewestSlides(const Board& board);

/// The optimal ones, up to `mostSolutionsCounted`.
int countSolutions(const Board& board);

}  // namespace cornice::ice
