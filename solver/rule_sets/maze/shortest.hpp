#pragma once

#include "board/board.hpp"
#include "board/route.hpp"

namespace cornice::maze {

/// Of the shortest routes, the first in the order of `Direction`.
Route shortestRoute(const Board& board);

}  // namespace cornice::maze
