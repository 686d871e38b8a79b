#pragma once

#include "board/effort.hpp"
#include "board/puzzle.hpp"

namespace cornice::terrain {

/// A cheapest route under `Diagonals::octile`, on a board with no special squares.
Route routeByJumps(const Board& board, const Effort& effort);

}  // namespace cornice::terrain
