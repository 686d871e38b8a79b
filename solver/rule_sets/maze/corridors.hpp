#pragma once

#include "board/board.hpp"
#include "board/route.hpp"

namespace cornice::maze {

/// `shortestRoute` for any board, and quickest where most squares have one way on.
Route routeByCorridors(const Board& board);

}  // namespace cornice::maze
