#pragma once

#include "board/board.hpp"

namespace cornice::maze {

/// How many routes are shortest, or `cap` if there are more. `cap` is below 2^15.
int countShortestRoutes(const Board& board, int cap);

}  // namespace cornice::maze
