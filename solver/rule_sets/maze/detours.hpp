#pragma once

#include "board/board.hpp"
#include "board/route.hpp"

namespace cornice::maze {

/// `shortestRoute` for any board, and quickest on open ground.
Route routeByDetours(const Board& board);

}  // namespace cornice::maze
